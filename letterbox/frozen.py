"""Frozen dataclasses that are quick to define, and a `replace` that is quick to call.

`@dataclass(frozen=True)` compiles six methods for each class, which would make the box's start
over half as long again. Here they are closures. `fields` and `field` work as ever, and a subclass
may use either decorator.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from inspect import get_annotations
from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)
Parts = dict[str, Field[Any]]

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """As `dataclasses.replace`, but it copies the fields all at once."""
        kind, state = type(value), vars(value) | changes
        if len(state) != len(kind.__match_args__):  # a wrong name, or a cached property
            return dataclasses.replace(value, **changes)
        made = object.__new__(kind)
        object.__setattr__(made, "__dict__", state)
        if hasattr(made, "__post_init__"):
            made.__post_init__()
        return made


@dataclass(frozen=True, init=False, repr=False, eq=False)
class _Model:
    """Its parameters tell a subclass's `@dataclass` that the base is frozen."""


class _Fields:
    """A class's `__dataclass_fields__`. Few are ever asked for, so they are made only then."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self._made: Parts | None = None

    def __get__(self, *_: object) -> Parts:
        if self._made is None:
            types = {name: part.type for name, part in self.parts.items()}
            stand_in = type("", (), {"__annotations__": types, "__doc__": "-", **self.parts})
            made: type = dataclass(init=False, repr=False, eq=False)(stand_in)
            self._made = vars(made)["__dataclass_fields__"]
        return self._made


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: Class) -> Class:
    parts = _inherited(kind) | _declared(kind)
    names = [name for name, part in parts.items() if part.compare]
    compared: Callable[[Any], object] = itemgetter(*names) if names else lambda _: ()

    def equal(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or compared(self.__dict__) == compared(other.__dict__)

    made: dict[str, Any] = {
        "__dataclass_fields__": _Fields(parts),
        "__dataclass_params__": vars(_Model)["__dataclass_params__"],
        "__match_args__": tuple(parts),
        "__init__": _initialiser(parts, hasattr(kind, "__post_init__")),
        "__eq__": equal,
        "__hash__": lambda self: hash(compared(self.__dict__)),
        "__repr__": _shown,
        "__setattr__": _refuse,
        "__delattr__": _refuse,
    }
    own = vars(kind)
    for name, value in made.items():
        if own.get(name) is None:
            setattr(kind, name, value)
    return kind


def _inherited(kind: type) -> Parts:
    parts: Parts = {}
    for base in reversed(kind.__mro__[1:-1]):
        if found := vars(base).get("__dataclass_fields__"):
            ours = isinstance(found, _Fields)
            parts |= found.parts if ours else {part.name: part for part in fields(base)}
    return parts


def _declared(kind: type) -> Parts:
    """The class is left with each default in place of its `field`."""
    parts: Parts = {}
    for name, annotation in get_annotations(kind).items():
        if _is_class_variable(annotation):
            continue
        part: Any = getattr(kind, name, MISSING)
        if not isinstance(part, Field):
            part = field(default=part)
        elif part.default is MISSING:
            delattr(kind, name)
        else:
            setattr(kind, name, part.default)
        part.type, parts[name] = annotation, part
    return parts


def _is_class_variable(annotation: Any) -> bool:
    if isinstance(annotation, str):
        return annotation.startswith("ClassVar")
    return getattr(annotation, "__origin__", annotation) is ClassVar


def _initialiser(parts: Parts, checks_itself: bool) -> Callable[..., None]:
    names, count = tuple(parts), len(parts)
    defaults, makers, needed = {}, {}, set()
    for name, part in parts.items():
        if part.default_factory is not MISSING:
            makers[name] = part.default_factory
        elif part.default is not MISSING:
            defaults[name] = part.default
        else:
            needed.add(name)

    def initialise(self: Any, /, *given: object, **named: object) -> None:
        state = self.__dict__
        state |= defaults
        if given:
            state.update(zip(names, given))  # noqa: B905, as `strict` is slow to pass
        state |= named
        for name in makers:
            if name not in state:
                state[name] = makers[name]()
        twice = given and named and not named.keys().isdisjoint(names[: len(given)])
        if twice or len(given) > count or len(state) != count or not needed <= state.keys():
            raise TypeError(
                f"{type(self).__name__} takes ({', '.join(names)}), "
                f"not {len(given)} in order and ({', '.join(named)}) by name"
            )
        if checks_itself:
            self.__post_init__()

    return initialise


def _shown(self: Any) -> str:
    parts = (f"{part.name}={getattr(self, part.name)!r}" for part in fields(self) if part.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"


def _refuse(self: object, name: str, value: object = None) -> None:
    raise FrozenInstanceError(f"cannot change {name!r}; use replace")
