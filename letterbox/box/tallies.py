"""How games get into the evening and the league, and how those are cleared.

The latest game stays out of both until it is filed, and is added whenever they are looked at. So
undo needs no arithmetic, even across the end of a game.
"""

from collections import Counter

from letterbox.frozen import replace
from letterbox.games import GAMES
from letterbox.games.game import Best
from letterbox.games.match import Match
from letterbox.games.seats import NO_SERIES, Series
from letterbox.games.settings import Settings
from letterbox.people.clearing import Cleared
from letterbox.people.league import League, game_of
from letterbox.people.roster import GUEST, Seating, padded, sitter
from letterbox.saves.census import Count
from letterbox.saves.past_game import result_of
from letterbox.saves.save import Memory


def with_latest(memory: Memory, match: Match | None) -> Memory:
    """As it will be once the latest game is filed."""
    if match is None or not match.steps:
        return memory
    result = result_of(match, memory)
    counted = memory.cleared.counted(result)
    memory = replace(memory, league=memory.league + counted)
    if result.era < memory.evening_from:
        return memory
    used = Counter(result.used) - Counter(memory.used_before)
    guests = [seat for seat, key in enumerate(result.people, 1) if key == GUEST]
    won = [seat for seat in guests if seat in result.winners and not result.drawn]
    # The evening's time is all that was spent at the table, in any game, finished or not.
    spent = {key: used[seat] for seat, key in enumerate(result.people, 1) if key != GUEST}
    return replace(
        memory,
        evening=memory.evening + replace(counted, used=spent),
        wins=dict(Counter(memory.wins) + Counter(won)),
        used=dict(Counter(memory.used) + Counter({seat: used[seat] for seat in guests})),
    )


def wins_at(memory: Memory, seat: int) -> int:
    """This evening, for whoever has that seat."""
    key = sitter(memory.seated, seat)
    return memory.wins.get(seat, 0) if key == GUEST else memory.evening.tally(key).wins


def used_at(memory: Memory, seat: int) -> int:
    key = sitter(memory.seated, seat)
    return memory.used.get(seat, 0) if key == GUEST else memory.evening.used.get(key, 0)


def series_for(settings: Settings, seated: Seating, memory: Memory, match: Match | None) -> Series:
    """It goes on while the same two play the same game, on the same evening."""
    if match is None or not (settings.for_two and match.game.settings.for_two):
        return NO_SERIES
    game, pair = match.game, padded(memory.seated[:2], 2)
    if settings.played_as != game.settings.played_as or memory.era < memory.evening_from:
        return NO_SERIES
    first, second, draws = memory.series.plus(game.winners) if game.over else memory.series
    scores = {pair[::-1]: Series(second, first, draws), pair: Series(first, second, draws)}
    return scores.get(padded(seated[:2], 2), NO_SERIES)


def kept_up(memory: Memory, match: Match | None) -> Memory:
    """A game that is not over belongs to the present, though the time it has used may not."""
    if match is None or match.game.over:
        return memory
    used = match.moment.used
    if memory.era >= memory.evening_from:
        used = {seat: min(ms, used.get(seat, 0)) for seat, ms in memory.used_before.items()}
    if (memory.era, memory.used_before) == (present_era(memory), used):
        return memory
    return replace(memory, era=present_era(memory), used_before=used)


def present_era(memory: Memory) -> int:
    """Each of these is stored apart, and any may have been lost."""
    return max(memory.cleared.era, memory.evening_from, memory.era)


def new_evening(memory: Memory) -> Memory:
    return replace(memory, evening=League(), wins={}, used={}, evening_from=present_era(memory) + 1)


def without_results(memory: Memory) -> Memory:
    memory = new_evening(memory)
    era = memory.evening_from
    cleared = Cleared(era, results=era, written=memory.cleared.written)
    return replace(memory, league=League(), cleared=cleared, stamp=None)


def without_time(memory: Memory, race: str, key: str) -> Memory:
    era, times = present_era(memory) + 1, memory.cleared.times
    times = {**times, race: {**times.get(race, {}), key: era}}
    return replace(
        memory,
        league=memory.league.without_time(race, key),
        evening=memory.evening.without_time(race, key),
        cleared=replace(memory.cleared, era=era, times=times),
        stamp=None,
    )


def recounted(memory: Memory, count: Count) -> Memory:
    """What format 1 stored with no game or person to its name is kept, as no count can find it."""
    league = count.league
    for race, ms in memory.league.bests(GUEST).items():
        if Best(race, ms) not in count.times:
            league += League(times={race: {GUEST: ms}})
    unplaced = {
        game: each for game, each in memory.evening.tallies.items() if game_of(game) not in GAMES
    }
    tallies = {**unplaced, **count.evening.tallies}
    memory = replace(
        memory,
        league=league,
        evening=replace(count.evening, tallies=tallies, used=memory.evening.used),
        stamp=count.stamp,
        cleared=memory.cleared.all_written(count.era),
    )
    return memory.with_roster(count.players.added_to(memory.roster))


def honour(memory: Memory, match: Match) -> str:
    """What is special about the game that has just ended, if anything is."""
    before, after = memory.league, with_latest(memory, match).league
    people = memory.roster.labels()
    won = result_of(match, memory).winners
    winners = [key for seat in won if (key := sitter(memory.seated, seat)) in people]
    if firsts := [key for key in winners if after.tally(key).wins == 1 > before.tally(key).wins]:
        both = "A first win for " + ("both!" if len(firsts) == 2 else "each!")
        return f"{people[firsts[0]]}'s first win!" if len(firsts) == 1 else both
    champions = after.champions(people)
    if len(champions) == 1 and champions != before.champions(people):
        return f"{people[champions[0]]} is champion!"
    if (best := match.game.best) and winners and after.times != before.times:
        times = [ms for key, ms in before.times.get(best.kind, {}).items() if key in people]
        if best.ms < min(times, default=best.ms + 1):
            return f"{people[winners[0]]}'s new record!"
    return ""
