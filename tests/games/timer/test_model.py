"""Random games under every mix of settings, beside a separate model, to the millisecond."""

import random
from copy import deepcopy
from itertools import product

import pytest

from letterbox.errors import Refused
from letterbox.games.match import PAUSE, RESUME, UNDO, Match, Moment
from letterbox.games.scene import Command
from letterbox.games.timer.scenes import Timer
from letterbox.games.timer.settings import TimerSettings
from letterbox.reports.game import report
from letterbox.saves.record import replay, write_record
from tests.games.timer.model import Model

PLAIN = {"glass": 60, "out": "pass", "increment": 0, "delay": 0}
PLAIN |= {"moves": 0, "extra": 0, "periods": 0, "period": 0}
CLOCKS = [
    {"clock": "up"},
    *({"clock": "turn", "glass": 9, "out": out} for out in ("pass", "sound")),
    *(
        {"clock": "bank", "glass": 20, "out": out, **increment, **delay, **second, **byo_yomi}
        for out, increment, delay, second, byo_yomi in product(
            ("pass", "sound", "flag"),
            ({}, {"increment": 2}),
            ({}, {"delay": 3}),
            ({}, {"moves": 3, "extra": 15}),
            ({}, {"periods": 2, "period": 4}),
        )
    ),
]
VERBS = ["pass"] * 8 + ["drop"] * 4 + ["add", "cut"] * 2 + ["skip", "give", "reverse", "place"]
VERBS += ["score", "dock", "begin", "undo", "pause"]
MOVES = 40


def agree(match, model):
    found, players = report(match), model.players.values()
    expected = {
        "seat": model.seat,
        "remaining_ms": model.remaining(),
        "banks_ms": model.banks(),
        "periods": [each.periods for each in players if model.rules["periods"]],
        "turns": [len(each.turns) for each in players],
        "longest_ms": [max(each.turns, default=0) for each in players],
        "counters": [each.points for each in players],
        "round": model.round,
        "dropped": model.dropped,
        "phase": "turns" if model.winners is None else "over",
        "winners": model.winners or [],
    }
    assert {key: found[key] for key in expected} == expected, write_record(match)
    totals = [match.game.turns_of(seat).total for seat in model.players]
    assert totals == [sum(each.turns) for each in players], write_record(match)


def any_command(chance, players):
    verb = chance.choice(VERBS) if chance.random() > 0.03 else chance.choice(["resign", "end"])
    most = {"place": players, "score": 99_999, "dock": 99_999}.get(verb, 25)
    takes = len(Timer.VERBS[verb].takes.split()) if verb in Timer.VERBS else 0
    return Command(verb, *[chance.randint(1, players), chance.randint(1, most)][:takes])


def play(rules, chance):
    settings = TimerSettings.read(f"{key}={value}" for key, value in rules.items())
    match, model, before = Match(Moment(Timer.start(settings))), Model(PLAIN | rules), []
    match.do(Command("ready"))
    for _ in range(MOVES):
        left = model.remaining() or 5000  # a millisecond either side of a deadline matters most
        ms = chance.choice(
            [0, left - 1, left, left + 1, *chance.choices(range(3000), k=12), 17_000]
        )
        list(match.advance(match.time + ms))
        model.wait(ms)
        agree(match, model)
        command = any_command(chance, rules["players"])
        if command == UNDO and before:
            match.do(UNDO)
            model = before.pop()
        elif command == PAUSE:
            match.do(PAUSE)
            list(match.advance(match.time + 99_000))
        elif command != UNDO and model.winners is None:
            earlier = deepcopy(model)
            if model.do(*command[:3]):
                match.do(command)
                before.append(earlier)
            else:
                with pytest.raises(Refused):
                    match.do(command)
        if match.paused:
            match.do(RESUME)
        agree(match, model)
        if model.winners is not None and chance.random() < 0.5:
            break
    agree(replay(write_record(match).encode()), model)


@pytest.mark.parametrize("clock", CLOCKS, ids=lambda clock: " ".join(map(str, clock.values())))
def test_the_clocks_agree_with_a_simple_model(clock):
    chance = random.Random(str(clock))
    for order, win, _ in product(("same", "dropped"), ("high", "low"), range(3)):
        players = chance.choice([1, 2, 2, 3, 3, 5, 12])
        rules = {"players": players, **clock, "first": chance.randint(1, players)}
        if "glass" in clock and chance.random() < 0.3:
            rules[f"glass{players}"] = 7
        play(rules | {"order": order, "win": win}, chance)
