"""A game's state for others to read: the score sheet for people, and an object for programs."""

from typing import Any

from letterbox.frozen import replace
from letterbox.games.glass import sand_left
from letterbox.games.match import Match
from letterbox.games.seats import BOX, Table, listed


def seat_in_json(seat: int) -> int:
    return 0 if seat == BOX else seat


def report(match: Match | None) -> dict[str, Any]:
    game = match.game if match else None
    return {
        "game": game.NAME if game else None,
        "phase": game.phase if game else None,
        "seat": seat_in_json(game.seat) if game else None,
        "paused": bool(match and match.paused),
        "remaining_ms": match.remaining if match else None,
        "counters": list(game.counters.values()) if game else [],
        "box_counters": None,
        "ledger": [
            {
                "round": e.round,
                "from": seat_in_json(e.payer),
                "to": seat_in_json(e.payee),
                "count": e.count,
                "rule": e.rule,
            }
            for e in (game.ledger if game else ())
        ],
        "winners": list(map(seat_in_json, game.winners)) if game else [],
        "letters": (game and game.shown_letters.upper()) or None,
        "words": [[*map(str.upper, words)] for words in game.held_words.values()] if game else [],
        **(match.game.reported(match.moment.clock) if match else {}),
    }


def score_sheet(match: Match, table: Table) -> str:
    game, table = match.game, replace(table, used=match.moment.used, box_seat=match.game.box_seat)
    heading = f"{game.TITLE} ({game.settings})"
    return "\n".join([heading, "", *game.sheet(table), "", _standing(match, table)])


def _standing(match: Match, table: Table) -> str:
    game = match.game
    if game.over:
        return outcome(game.winners, table, game.drawn) + "."
    parts = [
        f"Unfinished, in {game.phase}: {table.name(game.seat)} (seat {seat_in_json(game.seat)})"
    ]
    if match.remaining is not None:
        parts.append(f"{sand_left(match.remaining)} left")
    if match.paused:
        parts.append("paused")
    return ", ".join(parts) + "."


def outcome(winners: tuple[int, ...], table: Table, drawn: bool) -> str:
    if drawn:
        return "A draw"
    if not winners:
        return "No winner"
    names = listed(map(table.name, winners))
    return f"{names} share the win" if len(winners) > 1 else f"{names} wins"
