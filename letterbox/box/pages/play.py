"""The game's own page: its scene as a view, and its options as keys."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.game_picture import content_of, standings
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.draft import Draft
from letterbox.box.pages.reader import Reader, Reading
from letterbox.box.pages.seat_order import arrange
from letterbox.box.referee import Referee
from letterbox.box.tallies import honour
from letterbox.controls import MENU, NEXT, READY, TILT, TIME, Button
from letterbox.frozen import replace
from letterbox.games.cues import Sound
from letterbox.games.game import Game
from letterbox.games.match import Match
from letterbox.games.scene import (
    Action,
    Admit,
    Arrange,
    Ask,
    Beginning,
    Choose,
    Command,
    Count,
    Length,
    LookUp,
    Option,
    Points,
    Read,
    Several,
)
from letterbox.games.seats import BOX, NOBODY
from letterbox.picture.table import Content

if TYPE_CHECKING:
    from letterbox.box.pages.picker import Picking
    from letterbox.box.pages.score_pad import ScorePad

TURNING = (Command("ready"), Command("pass"))  # what turning the box over may do; it judges nothing


@dataclass(eq=False, repr=False)
class Play(Page):
    """It lies under all the other pages."""

    desk: Desk
    asking: Ask | None = None  # a question over the game, which goes on behind it
    _declined: Game | None = None  # the state whose offer was turned down
    _reading: tuple[Read, int | None] | None = None  # offered pages, and where; None when read
    _picking: "Picking | None" = None

    def screen(self) -> Screen:
        desk, match = self.desk, self.desk.referee.match
        assert match
        game, table = match.game, desk.referee.table
        scene = game.scene(table)
        content = content_of(scene, desk.referee, table)
        pages = scene.offer.pages if isinstance(scene.offer, Read) else ()
        if pages and not self.asking and (unread := self._read(Read(pages))):
            return unread
        options: dict[Button, Option | None] = {READY: scene.ready, TIME: scene.time}
        options.update(scene.seats.items())
        keys = {
            button: Key(
                option.label, partial(perform, desk, option.action, button), option.any_moment
            )
            for button, option in options.items()
            if option and offered(option.action, match)
        }
        keys[MENU] = Key("Menu", desk.open_menu, any_moment=True)
        if isinstance(ask := self.asking or (self._declined is not game and scene.offer), Ask):
            content = Content(ask.caption, ask.lines, concerns=scene.concerns)
            keys[READY] = Key("Yes", partial(perform, desk, ask.yes))
            keys[TIME] = Key("No", desk.back if self.asking else partial(self._decline, game))
        elif game.over:
            content = replace(content, winners=game.winners)
            with suppress(Exception):  # a faulty result is reported as the game is filed
                content = replace(content, honour=honour(desk.referee.memory, match))
                content = replace(content, standings=standings(desk.referee))
            keys[READY] = Key("Again", partial(_again, desk))
            keys[TIME] = Key("Games", desk.open_games)
        elif READY in keys and scene.ready and scene.ready.action in TURNING:
            keys[TILT] = keys[READY]
        screen = Screen(content, keys, scene.lamps, typing=_hears(desk))
        if scene.ready and isinstance(scene.ready.action, Points) and not self.asking:
            return _with_pad(desk, screen, scene.ready.action)
        if self.asking and screen.typing:
            return replace(screen, type_letter=partial(_type_instead, desk))
        if not scene.spell or self.asking:
            return screen
        from letterbox.box.pages.picker import Picker  # not at the start, which it would slow

        keep = partial(setattr, self, "_picking")
        return Picker(desk, scene.spell, self._picking, keep, self._give_word).over(screen)

    def _give_word(self, action: Action) -> None:
        assert self.desk.referee.match
        if offered(action, self.desk.referee.match):
            perform(self.desk, action)
        else:
            self.desk.said = "All must wait"

    def _read(self, read: Read) -> Screen | None:
        at = self._reading[1] if self._reading and self._reading[0] == read else 0
        if at is None:
            return None
        turn_to = partial(self._turn_to, read)
        return Reading(self.desk, read, then=partial(turn_to, None)).screen(at, turn_to)

    def _turn_to(self, read: Read, at: int | None) -> None:
        self._reading = read, at

    def _decline(self, game: Game) -> None:
        self._declined = game


def _with_pad(desk: Desk, screen: Screen, points: Points) -> Screen:
    """A digit, or a turn of the knob, opens the pad and counts on it."""
    late = screen.keys[READY].any_moment
    dial = Key("", lambda: _open_pad(desk, points).dial(1), late)
    return replace(
        screen,
        keys={**screen.keys, NEXT: dial},
        type_digit=lambda digit: _open_pad(desk, points).type_digit(digit),
        types_late=late,
    )


def _open_pad(desk: Desk, points: Points) -> "ScorePad":
    from letterbox.box.pages.score_pad import ScorePad  # a plain timer never needs it

    desk.carry_on_the_evening()
    desk.referee.pause()
    take, behind = partial(_complete, desk, points.command), desk.play.screen().content
    desk.open(pad := ScorePad(desk, points.question, behind, points.command.seat, take))
    return pad


def _hears(desk: Desk) -> bool:
    game = desk.referee.match and desk.referee.match.game
    return bool(game and game.running and game.hears_words and not desk.in_menu)


def _type_instead(desk: Desk, letter: str) -> None:
    """Whoever begins a word has no use for a question."""
    desk.done()
    if type_letter := desk.play.screen().type_letter:
        type_letter(letter)


def _again(desk: Desk) -> None:
    draft = Draft.again(desk)
    draft.seat_as_before(draft.start)


def offered(action: Action, match: Match) -> bool:
    """Whether the rules allow `action`, or some choice within it."""
    match action:
        case Command():
            return _allowed(match, action)
        case Several(commands):
            return _allowed(match, *commands)
        case Ask(yes=yes):
            return offered(yes, match)
        case Choose(options=options):
            return any(offered(option.action, match) for option in options)
        case Arrange(seats):
            return len(seats) > 1
        case Count(command=command) | Points(command=command) | Length(command=command):
            return _allowed(match, command._replace(number=1))
        case Read(pages, after):
            return bool(pages) and (after is None or offered(after, match))
        case Beginning(yes=yes):
            return offered(yes.action, match)
        case LookUp():
            return True
        case Admit():
            return any(step.command.word for _, step in islice(match.table_steps(), 1))


def _allowed(match: Match, *commands: Command) -> bool:
    try:
        return match.allows(*commands)
    except Exception:  # a faulty move stays on offer, so that it costs only whoever chooses it
        return True


def perform(desk: Desk, action: Action, button: Button = READY) -> None:
    referee, match = desk.referee, desk.referee.match
    assert match
    desk.carry_on_the_evening()
    while isinstance(action, Choose) and (only := _only_option(action, match)):
        action = only.action
    if _pauses(action) and match.running:
        referee.pause()
    match action:
        case Ask():
            desk.open(Play(desk, action))
        case Choose(question, options):
            desk.open(choice := Choice(desk, question, items(desk, options)))
            if _hears(desk):
                choice.typing, choice.type_letter = True, partial(_type_instead, desk)
        case Count() | Points() | Length():
            _ask_number(desk, action)
        case LookUp():
            open_dictionary(desk)
        case Arrange(seats):
            arrange(desk, seats, partial(_put_in_order, desk, action))
        case Read(after=after):
            if after:
                for command in after.commands if isinstance(after, Several) else (after,):
                    referee.do(command)
                desk.clear()
            desk.open(Reader(Reading(desk, action, then=desk.back, back=desk.back)))
        case Beginning():
            from letterbox.box.pages.word_start import Beginner  # it brings the dictionary

            desk.open(Beginner(desk, action, partial(perform, desk)))
        case Admit():
            referee.admit()
            desk.done()
        case _:
            _give(desk, (action,) if isinstance(action, Command) else action.commands, button)


def _ask_number(desk: Desk, action: Count | Points | Length) -> None:
    from letterbox.box.pages.number import Number, ask_length  # few games ever ask for one

    assert desk.referee.match
    take = partial(_complete, desk, action.command)
    if isinstance(action, Points):
        _open_pad(desk, action)
    elif isinstance(action, Length):
        ask_length(desk, action.question, take)
    else:
        least = 0 if desk.referee.match.allows(action.command._replace(number=0)) else 1
        Number(desk, action.question, take, least).open()


def open_dictionary(desk: Desk) -> None:
    from letterbox.box.pages.dictionary import Speller  # not at the start, which it would slow

    desk.open(Speller(desk))


def _pauses(action: Action) -> bool:
    match action:
        case Choose(pauses=pauses):
            return pauses
        case Read(after=after):
            return after is None
    return isinstance(action, Count | Length | Arrange | Beginning | LookUp)


def _give(desk: Desk, commands: tuple[Command, ...], button: Button) -> None:
    """Give the commands, and say what was done where the next screen would not show it."""
    referee, match, first = desk.referee, desk.referee.match, commands[0]
    assert match
    before = match.game
    for command in commands:
        referee.do(command)
    game, paid = match.game, match.game.ledger.since(before.ledger)
    # A glass leaves no room for the board. And a seat that presses its own button knows who it is.
    scored = game.running and bool(paid) and not game.scene(referee.table).by_turn
    stays = (game.phase, game.seat) == (before.phase, before.seat)
    noted = (
        stays and first.seat not in (NOBODY, button) and (game.running or game.phase == "prepare")
    )
    if word := commands[-1].word:  # the next screen has the verdict
        right = game.running and referee.cues[-1].sound is Sound.RIGHT
        desk.done(f"Yes! {word.upper()}" * right)
    elif game.VERBS[first.verb].on_time and game.running:
        (desk.open_menu if desk.in_menu else desk.done)()  # an arbiter's pause goes on
        desk.said = said(first, referee)
    elif (desk.in_menu or scored or noted) and not game.over:
        about = first.seat
        if scored:
            about = paid[0].payer if paid[0].payee == BOX else paid[0].payee
        desk.done(said(first, referee), about or None)
    else:
        desk.done()


def _only_option(choose: Choose, match: Match) -> Option | None:
    allowed = [option for option in choose.options if offered(option.action, match)]
    return allowed[0] if len(allowed) == 1 else None


def _complete(desk: Desk, command: Command, number: int) -> None:
    assert desk.referee.match
    if _allowed(desk.referee.match, command := command._replace(number=number)):
        perform(desk, command)
    elif not number:  # none taken away
        desk.done()
    else:
        desk.said = "That is too much"


def _put_in_order(desk: Desk, action: Arrange, seats: tuple[int, ...]) -> None:
    """The rules refuse a command that would change nothing, so Undo has only the others."""
    referee, match = desk.referee, desk.referee.match
    assert match
    commands = [Command(action.place, seat, place) for place, seat in enumerate(seats, 1)]
    if match.game.running:
        commands.append(Command(action.begin, seats[0]))
    for command in commands:
        if _allowed(match, command):
            referee.do(command)
    desk.done("New order")


def items(desk: Desk, options: tuple[Option, ...]) -> list[Item]:
    match = desk.referee.match
    found = []
    for option in options:
        if match and offered(option.action, match):
            label, note, action = option.label, option.note, option.action
            if isinstance(action, Choose) and (only := _only_option(action, match)):
                # It will not ask, so it must say here what it does.
                label, note = (label, f"for {only.label}") if only.seat else (only.label, only.note)
            found.append(Item(label, partial(perform, desk, action), note, option.seat))
    return found


def said(command: Command, referee: Referee) -> str:
    assert referee.match
    seat = referee.table.name(command.seat) if command.seat else ""
    return referee.match.game.VERBS[command.verb].said.format(
        seat=seat, number=command.number, turn=command.turn, word=command.word.upper() or "a word"
    )
