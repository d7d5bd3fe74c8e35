"""What the score pad adds to the turn timer's screens."""

from letterbox.frozen import replace
from letterbox.games.scene import Choose, Command, LookUp, Option, Points, Read, Scene, board
from letterbox.games.seats import Table
from letterbox.games.timer.pad import LATE
from letterbox.games.timer.rules import TimerRules


def with_pad(game: TimerRules, scene: Scene, table: Table) -> Scene:
    """A turn ends only with its score, so no other seat's button takes it."""
    points = Points(f"{table.name(game.seat)} scores", Command("made", game.seat))
    score = Option("Score", points, any_moment=game.earlier > 0)
    time = scene.time
    if game.has_own_word_list:
        time = Option("Word?", LookUp())
    elif time and isinstance(listed := time.action, Choose):
        options = correction(game, table), *listed.options
        time = replace(time, action=replace(listed, options=options))
    return replace(
        scene,
        board=board(game.counters),
        by_turn={seat: tuple(game.column(seat)) for seat in game.seats},
        ready=score,
        time=time,
        seats={game.seat: score},
    )


def correction(game: TimerRules, table: Table) -> Option:
    """The latest turn is first."""
    turns = [
        (turn, place, seat, points)
        for place, seat in enumerate(game.in_order)
        for turn, points in enumerate(game.column(seat), 1)
    ]
    options = tuple(
        Option(
            f"{table.name(seat)} {points}",
            Points(f"Not {points}. {table.name(seat)} scored", Command("amend", seat, turn=turn)),
            seat * (turn == game.turns_of(seat).taken),
            f"turn {turn}",
        )
        for turn, _, seat, points in sorted(turns, reverse=True)
    )
    return Option("Correct", Choose("Which score?", options), note="an earlier score")


def overtime_costs(game: TimerRules) -> Read | None:
    """Told before the result, which it may have changed."""
    costs = {entry.payer: -entry.count for entry in game.ledger if entry.rule == LATE}
    rate = f"{game.settings.penalty} a minute"
    return Read((Scene(rate, ("Over time",), board=board(costs, signed=True)),)) if costs else None
