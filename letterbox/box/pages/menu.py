"""The menu. While it is open the game is paused."""

from functools import partial

from letterbox.box.desk import Desk, Screen
from letterbox.box.game_picture import content_of
from letterbox.box.pages.choice import Choice, Item, ask
from letterbox.box.pages.lessons import how_to_play
from letterbox.box.pages.more import More, more_key
from letterbox.box.pages.play import items, offered, open_dictionary, perform, said
from letterbox.box.pages.seats import Seats, seated
from letterbox.box.referee import Referee
from letterbox.controls import TIME
from letterbox.frozen import replace
from letterbox.games.game import time_options
from letterbox.games.glass import sand_left
from letterbox.games.hearing import WHOLE_WORD, held
from letterbox.games.match import Match
from letterbox.games.scene import Command, Scene
from letterbox.people.roster import Seating
from letterbox.picture.table import Content
from letterbox.saves.save import LOUDEST

VOLUMES = ("Silent", "Soft", "Medium", "Loud")
END = Command("end")
CUT_SHORT = "Fault in the menu"


class Menu(Choice):
    """It is the way out of a faulty game, so it opens without any entry that fails."""

    way_out = "Back"

    def __init__(self, desk: Desk, at_switch_on: bool) -> None:
        self._first_screen = at_switch_on
        referee, match = desk.referee, desk.referee.match
        caption, glass = "Menu", None
        with desk.doing_without(CUT_SHORT):
            name = referee.table.name(match.game.seat) if match else ""
            if match and referee.playing:
                left = "" if match.remaining is None else f", {sand_left(match.remaining)} left"
                caption = f"Paused: {name}{left}"
            if match and match.game.glass and (scene := match.game.scene(referee.table)).glass:
                glass = _paused(scene, f"Paused: {name}", referee)
        carry_on = Item("Carry on", desk.back, content=glass, hint="Carry on")
        super().__init__(desk, caption, [carry_on, *_game_items(desk, match), *_box_items(desk)])

    def screen(self) -> Screen:
        screen, match = super().screen(), self.desk.referee.match
        if self._first_screen and not self.index:
            screen = replace(screen, keys={**screen.keys, TIME: more_key(self.desk)})
        return replace(screen, lamps=(match.game.seat,)) if match and match.paused else screen


def _paused(scene: Scene, caption: str, referee: Referee) -> Content:
    """It hides a jumble, or a pause would be time to think. Everyone's words are shown."""
    if not scene.spell:
        return replace(
            content_of(scene, referee, referee.table), caption=caption, lines=("Paused",)
        )
    if words := held(scene.laid, referee.table):
        return Content("Paused. Our words", paragraph=" ".join(words), heading="Paused")
    return content_of(Scene(caption, ("Paused",), glass=True), referee, referee.table)


def _game_items(desk: Desk, match: Match | None) -> list[Item]:
    dictionary = Item("Dictionary", partial(open_dictionary, desk), "is it a word?")
    if match is None:
        return [dictionary]
    referee, game = desk.referee, match.game
    lesson = []
    with desk.doing_without(CUT_SHORT):
        lesson = how_to_play(desk, type(game), game.settings, referee.table)
    # Before the first move it is what a new table most needs. Later it is out of the way.
    found, lesson = ([], lesson) if match.steps else (lesson, [])
    if match.steps:
        steps, last = 1, "the last move"
        with desk.doing_without(CUT_SHORT):
            steps, last = _to_undo(match, referee)
        found.append(Item("Undo", partial(_undo, desk, steps, last), last))
    with desk.doing_without(CUT_SHORT):
        found += items(desk, game.menu(referee.table))
    with desk.doing_without(CUT_SHORT):
        found += [dictionary] * game.wants_dictionary
    with desk.doing_without(CUT_SHORT):
        if game.keeps_score:
            scores = content_of(game.scores(table := referee.table), referee, table)
            found.append(Item("Scores", desk.back, content=scores, hint="Carry on"))
    if END.verb in game.VERBS and offered(END, match):
        end = ask(desk, game.IF_ENDED, ("End the", "game?"), partial(perform, desk, END))
        found.append(Item("End game", end, "and find the winner"))

    def leave_game() -> None:
        desk.back()
        desk.open_games()

    leave = ask(desk, "It is not finished", ("Leave this", "game?"), leave_game)
    new = Item("New game", leave if referee.playing and match.steps else desk.open_games)
    more_time = []
    with desk.doing_without(CUT_SHORT):
        more_time = items(desk, time_options(game, referee.table))
    return [*found, new, *lesson, *_seats(desk, match), *more_time]


def _seats(desk: Desk, match: Match) -> list[Item]:
    """A table with no names is not troubled with it."""
    referee = desk.referee

    def take(seating: Seating) -> None:
        referee.seat(seating)
        desk.done()

    if referee.memory.roster.people and referee.playing:
        with desk.doing_without(CUT_SHORT):
            players = len(match.game.human_seats)
            seats = Seats(desk, take, referee.memory.seated, players, players)
            names = seated(referee.table, players) or "give the players names"
            return [Item("Who sits where", seats.open, names)]
    return []


def _to_undo(match: Match, referee: Referee) -> tuple[int, str]:
    """How many steps one Undo takes back, and what to call them."""
    game, earlier = match.game, match.table_steps()
    steps, step = next(earlier)
    what = said(step.command, referee)
    for further, before in earlier:
        run = all(game.VERBS[each.command.verb].in_runs for each in (step, before))
        if game.gives_away(step.before.game):
            what = WHOLE_WORD
        elif not (run and before.before.clock == step.before.clock):
            break
        steps, step = further, before
    return steps, what


def _undo(desk: Desk, steps: int, what: str) -> None:
    desk.referee.undo(steps)
    desk.clear()  # a glass waits, paused
    desk.said = f"Undone: {what}"


def _box_items(desk: Desk) -> list[Item]:
    volume = desk.referee.memory.volume
    return [
        Item("Sound", partial(_choose_volume, desk), VOLUMES[volume], hint="Change"),
        Item("More", lambda: desk.open(More(desk)), "league, people, large print"),
        Item("Switch off", ask(desk, "The game is kept", ("Switch", "off?"), desk.switch_off)),
    ]


def _choose_volume(desk: Desk) -> None:
    def take(volume: int) -> None:
        desk.referee.remember(volume=volume)
        desk.open_menu()

    levels = range(LOUDEST, -1, -1)
    choices = [Item(VOLUMES[level], partial(take, level)) for level in levels]
    desk.open(Choice(desk, "Sound", choices, levels.index(desk.referee.memory.volume)))
