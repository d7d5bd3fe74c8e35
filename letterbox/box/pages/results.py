"""The pages of results: this evening at the table, and the league."""

from collections.abc import Callable
from functools import partial

from letterbox.box import tallies
from letterbox.box.desk import Desk
from letterbox.box.game_picture import content_of
from letterbox.box.pages.choice import Choice, Item, ask
from letterbox.games import GAMES
from letterbox.games.glass import race_time
from letterbox.games.scene import Figures, Scene, Score, TimeUsed
from letterbox.games.seats import MOST_SEATS, first_seats, listed
from letterbox.people.league import League, game_of
from letterbox.people.roster import GUEST
from letterbox.picture.table import Content, Standing
from letterbox.saves.save import Memory

COLUMNS = ("won", "drew", "of")


def open_evening(desk: Desk) -> None:
    referee = desk.referee
    memory = referee.tallied()
    players = referee.match.game.human_seats if referee.match else ()
    seats = first_seats(max([1, *players, *memory.wins, *memory.used]))
    boards: dict[str, dict[int, Score]] = {
        "Wins": {seat: tallies.wins_at(memory, seat) for seat in seats},
        "Time used": {seat: TimeUsed(tallies.used_at(memory, seat)) for seat in seats},
    }
    pages = [
        Item(
            "",
            desk.back,
            content=content_of(Scene("This evening", (line,), board=board), referee, referee.table),
        )
        for line, board in boards.items()
    ]
    names = {GUEST: "", **memory.roster.labels()}
    for race, times in memory.league.times.items():
        if holders := sorted((key for key in times if key in names), key=times.__getitem__):
            content = Content(race, ("Best time", race_time(times[holders[0]])), names[holders[0]])
            pages.append(_best_time(desk, content, holders[0]))
    begin = _question(desk, "Wins go back to 0", ("A new", "evening?"), tallies.new_evening)
    desk.open(Choice(desk, "This evening", [*pages, Item("New evening", begin)]))


def champion(memory: Memory) -> str:
    """For the note under "League"."""
    names = memory.roster.labels()
    champions = [names[key] for key in memory.league.champions(names)]
    return f"Champion{'s' * bool(champions[1:])}: {listed(champions)}" if champions else ""


class Results(Choice):
    way_out = "Back"


def open_league(desk: Desk) -> None:
    memory = desk.referee.tallied()
    clear = _question(
        desk, "Every win, time and rung", ("Clear all", "results?"), tallies.without_results
    )
    tables = [
        *_tables(desk, "All time", memory.league),
        *_tables(
            desk,
            "Tonight" if desk.evening_begun or desk.referee.playing else "Last time",
            memory.evening,
        ),
        *(
            page
            for game, kind in GAMES.items()
            for table in sorted(each for each in memory.league.tallies if game_of(each) == game)
            for page in _tables(desk, table[len(game) + 1 :] or kind.TITLE, memory.league, table)
        ),
    ]
    note = "" if memory.roster.people else "Add names under People"
    items = [
        *(tables or [Item("", desk.back, content=Content("League", ("No games", "yet"), note))]),
        *_best_times(desk, "All time", memory.league),
        *_ladder(desk, memory.league),
        Item("Clear all", clear, "the names are kept"),
    ]
    desk.open(Results(desk, "League", items))


def _tables(desk: Desk, title: str, league: League, game: str = "") -> list[Item]:
    """Most wins first. A game won alone is left out, so that nobody becomes champion alone."""
    names = desk.referee.memory.roster.labels()
    rows = [
        (names[key], Figures((tally.wins, tally.draws, tally.games - tally.alone)))
        for key, tally in league.standings(names, game).items()
    ]
    boards = (
        tuple(
            Standing(at, *row) for at, row in enumerate(rows[first : first + MOST_SEATS], first + 1)
        )
        for first in range(0, len(rows), MOST_SEATS)
    )
    pages = (
        Content("League", (title,), board=board, columns=COLUMNS, heading=title) for board in boards
    )
    return [Item("", desk.back, content=page) for page in pages]


def _best_times(desk: Desk, period: str, league: League) -> list[Item]:
    names = desk.referee.memory.roster.labels()
    times = [
        _best_time(desk, Content(race, (names[key], race_time(ms)), _run(league, race, key)), key)
        for race, each in league.times.items()
        for key, ms in sorted(each.items(), key=lambda time: time[1])
        if key in names
    ]
    return [_opening(desk, period, "Best times", "", times)] if times else []


def _ladder(desk: Desk, league: League) -> list[Item]:
    names, title = desk.referee.memory.roster.labels(), GAMES["race"].TITLE
    rungs = [
        Item("", desk.back, content=Content(title, lines, _run(league, title, key)))
        for key, ladder in sorted(league.ladders.items(), key=lambda each: -each[1].rung)
        if key in names
        for lines in [(names[key], f"Rung {ladder.rung}")]
    ]
    return [_opening(desk, "The ladder", "The ladder", f"{title}, alone", rungs)] if rungs else []


def _run(league: League, race: str, key: str) -> str:
    streak = league.streaks_of(key).get(race)
    return f"Longest streak: {streak.longest}" if streak else ""


def _opening(desk: Desk, caption: str, label: str, note: str, pages: list[Item]) -> Item:
    return Item(label, lambda: desk.open(Results(desk, caption, pages)), note, hint="More")


def _best_time(desk: Desk, content: Content, key: str) -> Item:
    race, time = content.caption, content.lines[-1]
    without = partial(tallies.without_time, race=race, key=key)
    return Item(
        "", _question(desk, race, ("Clear", f"{time}?"), without), content=content, hint="Clear"
    )


def _question(
    desk: Desk, caption: str, lines: tuple[str, ...], clear: Callable[[Memory], Memory]
) -> Callable[[], None]:
    def yes() -> None:
        desk.referee.change(clear(desk.referee.memory))
        desk.table_known &= clear is not tallies.new_evening
        desk.open_menu()
        desk.said = "Cleared"

    return ask(desk, caption, lines, yes)
