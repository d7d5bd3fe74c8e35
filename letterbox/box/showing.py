"""From the match and its scenes to the values in the picture of the table."""

from letterbox.box.referee import Referee
from letterbox.games.game import Game
from letterbox.games.scene import Scene
from letterbox.screens.picture import Content, InPlay, Passing, Sand, Seat, Standing, Watch


def content_of(scene: Scene, referee: Referee) -> Content:
    name = referee.table.name
    board = tuple(Standing(seat, name(seat), score) for seat, score in sorted(scene.board.items()))
    clock = _clock(referee) if scene.glass else None
    return Content(
        scene.caption,
        scene.lines,
        scene.note,
        scene.paragraph,
        board,
        clock,
        detail=scene.detail,
        sketch=scene.sketch,
    )


def in_play(referee: Referee) -> InPlay | None:
    if (match := referee.match) is None:
        return None
    game, table = match.game, referee.table
    counters, timed = game.counters, game.on_the_clock
    seats = tuple(
        Seat(
            seat,
            table.name(seat),
            counters.get(seat),
            _watch(table.used.get(seat, 0), seat in timed and not match.paused, referee.now),
            table.wins.get(seat, 0),
        )
        for seat in game.seats
    )
    clock = _clock(referee)
    return InPlay(
        game.NAME, game.TITLE, game.phase, game.seat, match.paused, clock, seats, game.winners
    )


def counters_paid(before: Game, after: Game, content: Content, now: int) -> Passing | None:
    """Those that have just moved between two seats whose totals are on the board."""
    totals = {seat: score for seat, _, score in content.board if isinstance(score, int)}
    counters = tuple(
        (entry.payer, entry.payee)
        for entry in after.ledger.since(before.ledger)
        if entry.payer in totals and entry.payee in totals
        for _ in range(entry.count)
    )
    return Passing(counters, now, tuple(totals.items())) if counters else None


def _clock(referee: Referee) -> Sand | Watch | None:
    match = referee.match
    if match is None or (glass := match.game.glass) is None:
        return None
    left = glass.left(match.moment.clock)
    if glass.endless:
        return _watch(glass.length - left, match.running, referee.now)
    return (
        Sand(glass.length, ends=referee.now + left) if match.running else Sand(glass.length, left)
    )


def _watch(run: int, running: bool, now: int) -> Watch:
    return Watch(began=now - run) if running else Watch(run)
