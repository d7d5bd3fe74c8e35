"""From the match and its scenes to the values in the picture of the table."""

from letterbox.box.referee import Referee
from letterbox.box.tallies import wins_at
from letterbox.games.game import Game
from letterbox.games.scene import Dial, Overtime, Scene, TimeLeft
from letterbox.games.seats import Table
from letterbox.picture.table import (
    Content,
    InPlay,
    Paid,
    Passing,
    Payment,
    Sand,
    Seat,
    SeatClock,
    Standing,
    Watch,
)


def content_of(scene: Scene, referee: Referee, table: Table) -> Content:
    board = tuple(
        Standing(seat, table.name(seat), score) for seat, score in sorted(scene.board.items())
    )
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
        cards=scene.cards,
        concerns=scene.concerns,
        counted=scene.counted,
        columns=scene.columns,
        laid=tuple(scene.laid.items()),
        take=scene.take,
        by_turn=tuple(scene.by_turn.values()),
        clocks=tuple(
            _seat_clock(seat, table.name(seat), dial, clock, referee)
            for seat, dial in scene.dials.items()
            if clock and referee.memory.digits
        ),
    )


def _seat_clock(
    seat: int, name: str, dial: Dial, running: Sand | Watch, referee: Referee
) -> SeatClock:
    assert referee.match
    playing, ms = seat == referee.match.game.seat, dial.time.ms
    still = Sand(ms, ms) if isinstance(dial.time, TimeLeft) else Watch(ms)
    clock, late = running if playing else still, isinstance(dial.time, Overtime)
    return SeatClock(seat, name, clock, playing, late, dial.note)


def in_play(referee: Referee) -> InPlay | None:
    if (match := referee.match) is None:
        return None
    game, table = match.game, referee.table
    counters, timed = game.counters if game.keeps_score else {}, game.on_the_clock
    roles, solvers, clock = game.roles, game.solvers, _clock(referee)
    banks = {seat: Sand(left, left) for seat, left in game.clocks_at(match.moment.clock).items()}
    if banks and clock and not game.over:
        banks[game.seat] = clock if isinstance(clock, Sand) else Sand(0)
    seats = tuple(
        Seat(
            seat,
            table.name(seat),
            counters.get(seat),
            _watch(table.used.get(seat, 0), seat in timed and not match.paused, referee.now),
            table.wins.get(seat, 0),
            roles.get(seat, ""),
            solvers.get(seat),
            banks.get(seat),
        )
        for seat in game.seats
    )
    return InPlay(
        game.NAME,
        game.settings.played_as or game.TITLE,
        game.phase,
        game.seat,
        match.paused,
        clock,
        seats,
        game.winners,
        game.SCORE,
        game.box_counters if game.keeps_score else None,
        game.periods_in_hand,
    )


def standings(referee: Referee) -> tuple[Standing, ...]:
    """This evening's wins, for the latest game's players and any who sat it out."""
    assert referee.match
    memory, seats = referee.tallied(), referee.match.game.human_seats
    wins = [(referee.table.name(seat), wins_at(memory, seat)) for seat in seats]
    names, played = memory.roster.labels(), memory.seated[: len(seats)]
    others = (key for key in referee.evenings_table if key in names and key not in played)
    wins += [(names[key], memory.evening.tally(key).wins) for key in others]
    shown = seats[1:] and any(count for _, count in wins)
    return tuple(Standing(at, *each) for at, each in enumerate(wins, 1)) if shown else ()


def payments(before: Game, referee: Referee) -> Paid | None:
    """Those that the last move made."""
    assert referee.match
    game = referee.match.game
    made = tuple(
        Payment(entry.payer, entry.payee, entry.count, game.reason(entry, referee.table))
        for entry in game.ledger.since(before.ledger)
    )
    return Paid(made, referee.now) if made else None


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
    length = max(glass.length, glass.whole)  # a bank's sand sinks from turn to turn
    return Sand(length, ends=referee.now + left) if match.running else Sand(length, left)


def _watch(run: int, running: bool, now: int) -> Watch:
    return Watch(began=now - run) if running else Watch(run)
