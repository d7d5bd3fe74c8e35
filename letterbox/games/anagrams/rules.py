"""The rules of Anagrams.

    prepare -ready-> solving -time, or the sand-> reckoning -next-> prepare, or over
                                                   |     ^
                                           challenge     named, unnamed, or the minute

Each player's `Hand` notes what happened in the round, and counters move only when it closes.
Leaders who tie may go from over to deciding, and back.
No word is ever known here (rule 6).
"""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Any, ClassVar, Self

from letterbox.errors import LetterboxError
from letterbox.frozen import frozen, replace
from letterbox.games.counters import Entry, Ledger
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Best, Verb, add_verb, require
from letterbox.games.glass import MINUTE, Glass
from letterbox.games.scene import Command
from letterbox.games.seats import BOX, MOST_SEATS, NOBODY, clockwise, first_seats, leaders, left_of
from letterbox.games.settings import Setting, Settings, Value, setting
from letterbox.games.streak import Streak, streak_of
from letterbox.games.together import Together

ROUND = ("prepare", "solving", "reckoning", "challenge")
FORFEIT = Cue(Sound.FORFEIT)
BOX_DIRECTS = ("director", ("box",))
RACES = {"easy": "Everyday", "medium": "Less usual", "hard": "Rare", "child": "For a child"}
COMMONNESS = {**RACES}  # these may be reworded, but best times are stored under those
DEALS = {"same": "Same word", "each": "A word each"}
HINTS = ("first letter", "the meaning")


@frozen
class AnagramsSettings(Settings):
    GLASS = "minutes"
    OWN: ClassVar = {"minutes": "own_glasses", "words": "own_words"}

    players: int = setting(Setting("Players", 4, (1, MOST_SEATS), asked=True))
    minutes: int = setting(
        Setting(
            "Glass",
            5,
            (1, 60),
            wheel=(5, 10, 15, 20, 30, 1, 2, 3),
            unit="min",
            asked=True,
            note="how long to find a word",
        )
    )
    counters: int = setting(Setting("Counters each", 10, (0, 999), wheel=(5, 10, 15, 20, 25, 50)))
    adjudge: str = setting(
        Setting("Pay counters", "each", words={"each": "Each round", "end": "At the end"})
    )
    circuits: int = setting(Setting("Turns as Director", 1, (1, 99), wheel=(1, 2, 3, 5, 10)))
    director: int | str = setting(
        Setting(
            "Director", 1, (1, MOST_SEATS), words={"box": "The box"}, unit="seat", for_an_adult=True
        )
    )
    letters: int = setting(Setting("Letters", 6, (4, 9), when=BOX_DIRECTS))
    words: str = setting(Setting("Words", "easy", words=COMMONNESS, when=BOX_DIRECTS))
    deal: str = setting(
        Setting("Deal", "same", words=DEALS, when=BOX_DIRECTS, unstated="same", listed=False)
    )
    own_words: Mapping[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players == 1 and self.director != "box":
            raise LetterboxError("players=1 leaves nobody to direct; use 2 to 12, or director=box")

    def label(self, key: str) -> str:
        return (
            "How many words" if key == "circuits" and self.director == "box" else super().label(key)
        )

    def for_menus(self) -> Self:
        """Word Race has taken the place of playing alone, and of one word for all."""
        settings = self.changed("players", max(self.players, 2))
        return settings.changed("deal", "each")

    def offered(self, key: str) -> list[Value]:
        return [each for each in super().offered(key) if (key, each) != ("players", 1)]

    def word_for(self, seat: int) -> tuple[int, str]:
        """The length and level of the word that the box sets for a seat."""
        level = str(self[f"words{seat}"])
        if level != "child":
            return self.letters, level
        # Beside the others' word, a child's is shorter as well as plainer.
        return min(max(self.letters - 2 * (self.words != "child"), 3), 6), level

    def _mend(self, values: dict[str, Any]) -> None:
        if values["players"] == 1:
            values["director"], values["deal"] = "box", "same"
        elif self.players == 1:
            values["director"] = 1  # the box directed only for want of anyone else
        if (values["director"] == "box") != (self.director == "box"):
            values["deal"] = "each" if values["players"] > 1 else "same"
            values["circuits"] = (
                5 if values["director"] == "box" else 1
            )  # a game of the usual length
        super()._mend(values)


@frozen
class Hand:
    """What one player has done with this round's word."""

    seat: int
    solved: bool | None = None  # None until the table has said; that counts as not solved
    early: bool = False
    assists: int = 0
    mistakes: int = 0
    challenge: str = ""  # open, named or unnamed
    hints: int = 0
    shuffles: int = 0
    took: int = 0  # to solve it, if that was said while the sand ran

    @property
    def solve(self) -> int:
        """Its time in a race; 0 if it was failed, helped, or claimed only after Time."""
        return self.took if self.solved and not (self.hints or self.assists or self.early) else 0

    def entries(self, number: int, director: int) -> Iterator[Entry]:
        """Rules 1 to 5."""
        for rule, to_player in (
            (1, 1 if self.solved else 0 if self.mistakes else -1),
            (2, -self.early),
            (3, -self.assists - self.hints),
            (4, self.mistakes),
            (5, int(self.challenge == "unnamed")),
        ):
            if to_player > 0:
                yield Entry(number, director, self.seat, to_player, rule)
            elif to_player < 0:
                yield Entry(number, self.seat, director, -to_player, rule)


@frozen
class AnagramsRules(Together):
    NAME = "anagrams"
    TITLE = "Anagrams"
    SETTINGS = AnagramsSettings
    IF_ENDED = "Only closed rounds count"
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "add": add_verb("solving"),
        "solved": Verb("{seat} solved", ROUND[1:], "N"),
        "unsolved": Verb("{seat} did not solve", ROUND[1:], "N"),
        "time": Verb("Time!", ("solving",)),
        "early": Verb("{seat} began early", ROUND, "N"),
        "assist": Verb("{seat}: help", ROUND, "N"),
        "hint": Verb("{seat}: hint", ("solving",), "N"),
        "shuffle": Verb("Shuffled", ("solving",), "N"),
        "mistake": Verb("{seat}: faulty word", ROUND, "N"),
        "challenge": Verb("{seat} challenges", ("reckoning",), "N"),
        "named": Verb("Word named", ("challenge",)),
        "unnamed": Verb("Word not named", ("challenge",)),
        "next": Verb("Round closed", ("reckoning",)),
        "join": Verb("New player", ("prepare",)),
        "leave": Verb("{seat} leaves", ("prepare",), "N"),
        "return": Verb("{seat} returns", ("prepare",), "N"),
        "end": Verb("Game ended", ROUND),
        "decide": Verb("A word to settle it", ("over",)),
        "first": Verb("{seat} was first", ("deciding",), "N"),
        "share": Verb("Win shared", ("deciding",)),
    }

    settings: AnagramsSettings
    places: int = 0  # seats that have been given counters
    away: tuple[int, ...] = ()  # of those, the ones that have left
    hands: tuple[Hand, ...] = ()  # only those with something to note
    directors: tuple[int, ...] = ()  # of the closed rounds
    circuit: int = 1
    directed: tuple[int, ...] = ()  # in this circuit
    owed: Ledger = field(default_factory=Ledger)  # closed rounds not yet adjudged
    dealt: int = 0  # words set in the closed rounds, under `deal=each`
    solves: tuple[int, ...] = ()  # of the closed rounds, for one player alone
    decider: str = ""  # for leaders who tie: "offered", and then "played"

    @classmethod
    def start(cls, settings: AnagramsSettings) -> Self:
        seat = settings.director if isinstance(settings.director, int) else BOX
        return cls(settings, seat=seat, places=settings.players)

    def rematch(self) -> Settings:
        if self.settings.players == 1:  # those who joined did not ask for another Director
            return replace(self.settings, players=max(self.present))
        return self.settings.changed("players", max(self.present))

    @property
    def seats(self) -> tuple[int, ...]:
        return first_seats(self.places)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.away)

    @property
    def rivals(self) -> tuple[int, ...]:
        """All who can win: the box too, when it directs."""
        return (BOX, *self.present) if self.seat == BOX else self.present

    @property
    def alone(self) -> bool:
        return self.seat == BOX and len(self.present) == 1

    @property
    def keeps_score(self) -> bool:
        return not self.alone

    @property
    def wants_dictionary(self) -> bool:
        return self.phase != "deciding"

    @property
    def words_set(self) -> int:
        dealt = self.dealt + self.places if self.settings.deal == "each" else self.round
        if self.seat != BOX:  # a child who directs is offered some
            dealt = self.round * self.places
        return dealt + (self.decider == "played")

    @property
    def race(self) -> str:
        """What a solo game is compared with; nothing once a second player has joined."""
        length, level = self.settings.word_for(1)
        return f"{RACES[level]}, {length} letters" if self.places == 1 else ""

    @property
    def best(self) -> Best | None:
        times = [ms for ms in self.solves if ms]
        return Best(self.race, min(times)) if self.race and times else None

    @property
    def streaks(self) -> dict[str, Streak]:
        return {self.race: streak_of(map(bool, self.solves))} if self.race and self.solves else {}

    @property
    def players(self) -> list[Hand]:
        """Everyone with a word, from the Director's left."""
        noted = {hand.seat: hand for hand in self.hands}
        order = clockwise(self.seat, self.present)
        return [noted.get(seat) or Hand(seat) for seat in order if seat != self.seat]

    @property
    def racers(self) -> tuple[int, ...]:
        return tuple(hand.seat for hand in self.players)

    @property
    def round(self) -> int:
        return len(self.directors) + 1

    @property
    def rounds(self) -> int:
        if self.seat == BOX:
            return self.settings.circuits
        this_circuit = sum(seat not in self.directed for seat in self.present)
        later = (self.settings.circuits - self.circuit) * len(self.present)
        return len(self.directors) + this_circuit + later

    @property
    def counters(self) -> dict[int, int]:
        return self.ledger.balances(self.seats, self.settings.counters)

    @property
    def box_counters(self) -> int | None:
        return self.settings.counters + self.ledger.gain(BOX) if self.seat == BOX else None

    @property
    def roles(self) -> dict[int, str]:
        return dict.fromkeys(self.away, "left") | (
            {} if self.over or self.decider else {self.seat: "Director"}
        )

    @property
    def solvers(self) -> dict[int, bool]:
        said = (hand for hand in self.hands if hand.solved or self.phase != "solving")
        return {
            hand.seat: hand.solved for hand in said if hand.solved is not None and not self.over
        }

    def reported(self, now: int) -> dict[str, Any]:
        return {"box_counters": self.box_counters}

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        if self.phase == "solving":
            return self.in_time(hand.seat for hand in self.players if not hand.solved)
        return () if self.phase == "deciding" else super().on_the_clock

    @property
    def dues(self) -> tuple[Entry, ...]:
        """What this round would pay if it closed now."""
        return tuple(due for hand in self.players for due in hand.entries(self.round, self.seat))

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return self.first_glass(now), Cue(Sound.READY)
            case "time" if (
                self.alone and self.players[0].solved
            ):  # "Time!" would sound like failure
                return self.run_out(now)[0], Cue(Sound.SOLVED, self.present[0])
            case "time":
                return self.run_out(now)
            case "named" | "unnamed":
                return self._settle_challenge(command.verb), (
                    CLICK if command.verb == "named" else FORFEIT
                )
            case "next":
                return self._close_round()
            case "join" | "leave" | "return":
                return self._change_seats(command)
            case "end":
                return self._finish()
            case "decide":
                require(self.decider == "offered", "there is no tie to settle")
                game = replace(
                    self, phase="deciding", decider="played", glass=Glass(MINUTE * 2, now)
                )
                return game, Cue(Sound.READY)
            case "first" | "share":
                require(command.seat in (NOBODY, *self.winners), "only the leaders play this word")
                winners = (command.seat,) if command.seat else self.winners
                return replace(self, phase="over", glass=None, winners=winners), Cue(Sound.WIN)
        return self._note(command, now)

    def run_out(self, now: int) -> tuple[Self, Cue]:
        if self.phase == "deciding":
            return self.obey(Command("share"), now)
        if self.phase == "challenge":
            return self._settle_challenge("unnamed"), Cue(Sound.TIME)
        return self.next_glass(now), Cue(Sound.TIME)

    def _note(self, command: Command, now: int) -> tuple[Self, Cue]:
        verb, seat = command.verb, command.seat
        require(seat != self.seat, f"seat {seat} is the Director, who has no word")
        require(seat not in self.away, f"seat {seat} has left the table")
        faultless = self.seat == BOX and verb in ("mistake", "challenge")
        require(not faultless, "rules 4 and 5 do not apply when the box directs")
        hand = next(hand for hand in self.players if hand.seat == seat)
        match verb:
            case "solved":
                require(not hand.solved, f"seat {seat} is marked solved already")
                require(not hand.challenge, f"seat {seat} has challenged, so did not solve")
                racing = self.race and not self.added
                took = now - self.glass.turned if self.glass and racing else 0
                return self._with(hand, solved=True, took=took), Cue(Sound.SOLVED, seat)
            case "hint" | "shuffle":
                return self._aid(verb, hand)
            case "unsolved" if self.phase == "solving":
                require(bool(hand.solved), f"seat {seat} is not marked solved")
                return self._with(hand, solved=None), Cue(Sound.UNDO)
            case "unsolved":
                require(hand.solved is not False, f"seat {seat} is marked unsolved already")
                return self._with(hand, solved=False), CLICK
            case "early":
                require(not hand.early, f"seat {seat} has forfeited under rule 2 this round")
                return self._with(hand, early=True), FORFEIT
            case "assist":
                return self._with(hand, assists=hand.assists + 1), FORFEIT
            case "mistake":
                return self._with(hand, mistakes=hand.mistakes + 1), FORFEIT
        require(not hand.solved, f"seat {seat} solved, and only one who failed may challenge")
        require(not hand.challenge, f"seat {seat} has challenged already this round")
        game = self._with(hand, solved=False, challenge="open")
        return replace(game, phase="challenge", glass=Glass(MINUTE, now)), Cue(Sound.READY)

    def _aid(self, verb: str, hand: Hand) -> tuple[Self, Cue]:
        require(self.seat == BOX, f"only the box gives a {verb}; use director=box")
        require(hand.seat in self.on_the_clock, f"seat {hand.seat} has solved, or is out of time")
        if verb == "shuffle":
            return self._with(hand, shuffles=hand.shuffles + 1), CLICK
        require(hand.hints < len(HINTS), f"seat {hand.seat} has had both hints")
        return self._with(hand, hints=hand.hints + 1), FORFEIT

    def _with(self, hand: Hand, **changes: Any) -> Self:
        others = tuple(other for other in self.hands if other.seat != hand.seat)
        return replace(self, hands=(*others, replace(hand, **changes)))

    @property
    def challenger(self) -> Hand:
        return next(hand for hand in self.hands if hand.challenge == "open")

    def _settle_challenge(self, outcome: str) -> Self:
        game = self._with(self.challenger, challenge=outcome)
        return replace(game, phase="reckoning", glass=None)

    def _close_round(self) -> tuple[Self, Cue]:
        game = replace(
            self,
            owed=self.owed.plus(self.dues),
            directors=(*self.directors, self.seat),
            directed=(*self.directed, self.seat),
            dealt=self.words_set if self.settings.deal == "each" else 0,
            solves=(*self.solves, self.players[0].solve) if self.race else (),
        )
        return (game._adjudged() if self.settings.adjudge == "each" else game)._next_director()

    def _adjudged(self) -> Self:
        # Under `adjudge=end` the whole game is owed, so it is handed over and not copied.
        ledger = self.ledger.plus(self.owed) if self.ledger else self.owed
        return replace(self, ledger=ledger, owed=Ledger())

    def _next_director(self) -> tuple[Self, Cue]:
        if self.seat == BOX and self.round <= self.rounds:
            return replace(self, phase="prepare", hands=(), directed=()), CLICK
        if self.seat == BOX:
            return self._played_out()
        game = self
        if all(seat in self.directed for seat in self.present):
            if self.circuit == self.settings.circuits:
                return self._played_out()
            game = replace(self, circuit=self.circuit + 1, directed=())
        seat = left_of(self.seat, (seat for seat in self.present if seat not in game.directed))
        return replace(game, phase="prepare", seat=seat, hands=()), Cue(Sound.TURN, seat)

    def _played_out(self) -> tuple[Self, Cue]:
        game, cue = self._finish()
        tied = len(game.winners) > 1 and BOX not in game.winners
        return replace(game, decider="offered" * tied), cue

    def _finish(self) -> tuple[Self, Cue]:
        game = self._adjudged()
        winners = leaders(game.ledger.balances(self.rivals))
        return replace(game, phase="over", glass=None, hands=(), winners=winners), Cue(Sound.WIN)

    def _change_seats(self, command: Command) -> tuple[Self, Cue]:
        verb, seat = command.verb, command.seat
        if verb == "join":
            require(self.places < MOST_SEATS, f"all {MOST_SEATS} seats have been taken")
            return replace(self, places=self.places + 1), Cue(Sound.TURN, self.places + 1)
        if verb == "return":
            require(seat in self.away, f"seat {seat} has not left")
            away = tuple(other for other in self.away if other != seat)
            return replace(self, away=away), Cue(Sound.TURN, seat)
        require(seat not in self.away, f"seat {seat} has left already")
        require(len(self.rivals) > 2, "two players must stay; end the game instead")
        require(
            all(seat not in (hand.seat, self.seat) for hand in self.hands),
            f"seat {seat} has forfeits to settle in this round; leave after it",
        )
        game = replace(self, away=(*self.away, seat))
        return game._next_director() if seat == self.seat else (game, CLICK)
