"""After a fault: go back as little as will let the game be shown, or else file it."""

from contextlib import suppress
from dataclasses import dataclass

from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.game_picture import in_play
from letterbox.box.referee import Bookmark
from letterbox.controls import MENU, READY
from letterbox.games.cues import Cue, Sound
from letterbox.games.match import UNDO
from letterbox.picture.table import Content

STRIKES = 3  # faults with no move between them, after which the game is filed


@dataclass(eq=False, repr=False)
class Sorry(Page):
    """It runs no game's code, so it can always be shown."""

    desk: Desk
    cost: str

    def screen(self) -> Screen:
        return Screen(
            Content("A fault in the box", ("Sorry!",), self.cost),
            {READY: Key("Carry on", self.desk.back), MENU: Key("Menu", self.desk.open_menu)},
        )


def recover(desk: Desk, bookmark: Bookmark, give_up: bool) -> None:
    """`bookmark` is from just before the press, or the passing of time, that met the fault."""
    referee = desk.referee
    if bookmark.save.match is None:
        referee.go_back(bookmark)
        cost = "Nothing was lost"
    elif not give_up and _plays_on(desk, bookmark, undo=False):
        cost = "The game is as it was"
    elif not give_up and _plays_on(desk, bookmark, undo=True):
        cost = "One move was undone"
    else:
        referee.go_back(bookmark)
        referee.put_away()
        cost = "That game had to end"
    desk.off, desk.said = False, ""
    desk.open_alone(Sorry(desk, cost))
    referee.cues.append(Cue(Sound.UNDO))


def _plays_on(desk: Desk, bookmark: Bookmark, undo: bool) -> bool:
    referee = desk.referee
    referee.go_back(bookmark)
    with suppress(Exception):
        if undo:
            referee.do(UNDO)
        referee.pause()
        referee.advance(referee.now)
        desk.play.screen()
        in_play(referee)
        return True
    return False
