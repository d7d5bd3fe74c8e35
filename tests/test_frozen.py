"""`@frozen` is held against the standard library's own."""

import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, fields
from dataclasses import replace as standard_replace
from functools import cached_property
from typing import ClassVar

import pytest

from letterbox.frozen import frozen, replace
from letterbox.games.scene import Scene

STANDARD = dataclass(frozen=True)


@pytest.fixture(
    params=[(STANDARD, STANDARD), (frozen, frozen), (frozen, STANDARD), (STANDARD, frozen)],
    ids=["standard", "ours", "standard on ours", "ours on standard"],
)
def kind(request):
    for_base, for_child = request.param

    @for_base
    class Base:
        NAME: ClassVar[str] = "base"
        TITLE: "ClassVar[str]" = "Base"
        seat: int
        sand: int = 3
        wins: tuple = field(default_factory=tuple)

    @for_child
    class Child(Base):
        sand: int = 4
        note: str = field(default="", compare=False)

        @cached_property
        def twice(self):
            return 2 * self.seat

        def __post_init__(self):
            if self.seat < 0:
                raise ValueError("no such seat")

    return Child


@pytest.mark.parametrize("replace", [replace, standard_replace])
def test_it_is_made_read_and_replaced(kind, replace):
    made = kind(1, note="x")
    assert [each.name for each in fields(kind)] == list(kind.__match_args__) == list(asdict(made))
    assert asdict(replace(made, seat=2)) == {"seat": 2, "sand": 4, "wins": (), "note": "x"}
    assert repr(made).endswith("Child(seat=1, sand=4, wins=(), note='x')")
    assert (kind.sand, kind.note, hasattr(kind, "wins")) == (4, "", False)
    with pytest.raises(ValueError, match="no such seat"):
        replace(made, seat=-1)
    with pytest.raises(TypeError):
        replace(made, sat=1)
    assert (made.twice, replace(made, seat=2).twice, made) == (2, 4, kind(1))


def test_it_is_compared_by_its_class_and_fields(kind):
    assert len({kind(1), kind(1, 4, note="x"), kind(2)}) == 2
    assert kind(1) != kind.__base__(1, 4)


def test_it_cannot_be_changed(kind):
    with pytest.raises(FrozenInstanceError):
        kind(1).seat = 2
    with pytest.raises(FrozenInstanceError):
        del kind(1).seat


@pytest.mark.parametrize(
    ("given", "named"),
    [((), {}), ((), {"sat": 1}), ((1,), {"sat": 1}), ((1,), {"seat": 1}), ((1, 2, 3, 4, 5), {})],
)
def test_wrong_arguments_are_refused(kind, given, named):
    with pytest.raises(TypeError):
        kind(*given, **named)


def test_it_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(scene := Scene("Turn 1", ("Red",)))) == scene
