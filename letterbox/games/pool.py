"""The letters of Snatch and Word Making, when they are on the screen: the pool and the words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Self

from letterbox.frozen import frozen, replace
from letterbox.games.game import require
from letterbox.games.hearing import SHORTEST, Slip, admit, held, slip_in, spare, told
from letterbox.games.mix import letter_counts
from letterbox.games.scene import Cards, Command, Option, Read, Scene, Take
from letterbox.games.seats import NOBODY, Table
from letterbox.games.taking import WordGame

ENDINGS = ("s", "es", "ed", "ing", "ings", "er", "ers", "est", "ly", "ness")
VOWELS = "AEIOU"
FEWEST = 5  # letters to begin with, as there is little to find in fewer
AT_A_GLANCE = 12  # letters; a larger pool is shown from A to Z


@frozen
class Pool:
    letters: str = ""
    words: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    due: int = 0  # letters that the box has yet to turn
    latest: Take | None = None
    slip: Slip | None = None  # since then

    def next_card(self, table: Table) -> Command:
        """From those of the kit that are still face down. When all are up, a second kit opens."""
        up = Counter((self.letters + "".join(map("".join, self.words.values()))).upper())
        kits = up.total() // letter_counts().total() + 1
        down = "".join(letter * (kits * n - up[letter]) for letter, n in letter_counts().items())
        # The kit is made for whole words, and has too few vowels to keep a pool alive by chance.
        starved = 4 * sum(map(self.letters.upper().count, VOWELS)) < len(self.letters) - 1
        vowels = "".join(letter for letter in down if letter in VOWELS)
        return Command(
            "turn", word=table.words.pick(vowels if starved and vowels else down).lower()
        )

    def wanting(self, letters: int) -> Self:
        return replace(self, due=self.due + letters)

    def turned(self, letter: str) -> Self:
        require(self.due > 0, "no letter is due")
        require(len(letter) == 1, "letters are turned one at a time")
        return replace(self, letters=self.letters + letter, due=self.due - 1)

    def heard(self, command: Command, seat: int) -> Self:
        """With the word taken in the way that is best for `seat`, or else with a `slip`."""
        word = command.word
        ways = list(self._ways(word, seat))
        fair = [way for way in ways if not only_an_ending(way.old, word)]
        fault = "short" if len(word) < SHORTEST else "" if fair else "ending" if ways else "letters"
        if slip := slip_in(command, fault):
            return replace(self, slip=slip)
        take, words = max(fair, key=self._worth), dict(self.words)
        if take.owner:
            kept = list(words[take.owner])
            kept.remove(take.old)
            words[take.owner] = tuple(kept)
        words[seat] = (*words.get(seat, ()), word)
        letters = spare(self.letters, spare(word, take.old) or "") or ""
        return replace(self, letters=letters, words=words, latest=take, slip=None)

    def _ways(self, word: str, seat: int) -> Iterator[Take]:
        made = ((owner, old) for owner, words in self.words.items() for old in words)
        for owner, old in ((NOBODY, ""), *made):
            if (added := spare(word, old)) and spare(self.letters, added) is not None:
                yield Take(seat, word, owner, old)

    def _worth(self, take: Take) -> tuple[int, int]:
        """A steal, from whoever has most; then a new word; and last one's own made longer."""
        if take.owner == take.seat:
            return 0, 0
        return (2, len(self.words[take.owner])) if take.owner else (1, 0)

    def scored_as(self) -> Command:
        """The latest word, as a table with cards would report it."""
        assert self.latest
        seat, _, owner, _ = self.latest
        return Command("longer" if owner == seat else "took" if owner else "made", owner)

    # What is shown

    def laid_out(self, table: Table) -> str:
        letters = self.letters
        if len(letters) > AT_A_GLANCE:
            letters = "".join(sorted(letters))
        dictionary = table.words.dictionary
        if not dictionary.is_decent(letters) and len(letters) <= 2 * AT_A_GLANCE:
            letters = dictionary.mixed(letters, "")
        return letters.upper()

    def takeable(self, seat: int, table: Table) -> tuple[Cards, ...]:
        """Other people's first, and their latest first."""
        owners = sorted(self.words, key=lambda owner: owner == seat)
        return tuple(
            Cards(word.upper(), table.name(owner))
            for owner in owners
            for word in reversed(self.words[owner])
        )

    def shown(self, scene: Scene, seats: tuple[int, ...], table: Table) -> Scene:
        letters = self.laid_out(table)
        others = held(self.words, table) if sum(map(len, self.words.values())) > 1 else []
        return replace(
            scene,
            lines=(*scene.lines, letters or "No letters"),
            note=told(self.slip) or "\n".join(filter(None, (self._news(table), *others))),
            cards=(Cards(letters),) if letters else (),
            laid={seat: self.words.get(seat, ()) for seat in seats},
            take=self.latest,
        )

    def at_the_end(self, result: Scene, table: Table) -> Scene:
        if not self.latest:
            return result
        words = " ".join(held(self.words, table))
        page = Scene("The last word", (self.latest.word.upper(),), paragraph=words)
        return replace(result, offer=Read((replace(page, cards=(Cards(page.lines[0]),)),)))

    def _news(self, table: Table) -> str:
        if not self.latest:
            return ""
        seat, word, owner, old = self.latest
        whose = f"{table.name(owner)}'s " * (owner != seat)
        return f"{table.name(seat)}: {word.upper()}" + f", from {whose}{old.upper()}" * bool(owner)


@frozen
class PoolGame(WordGame):
    """What the two games have in common, once the box turns their letters."""

    pool: Pool = field(default_factory=Pool)

    def box_move(self, table: Table) -> Command:
        return self.pool.next_card(table)

    @property
    def example(self) -> str:
        return "e"

    @property
    def shown_letters(self) -> str:
        return self.pool.letters

    @property
    def held_words(self) -> Mapping[int, tuple[str, ...]]:
        return {seat: self.pool.words.get(seat, ()) for seat in self.seats}

    def menu(self, table: Table) -> tuple[Option, ...]:
        return admit(self.pool.slip)


def only_an_ending(old: str, new: str) -> bool:
    """As in CATS, BAKED, RUNNING and PONIES. It goes by the spelling alone."""
    if not old:
        return False
    stems = {old + old[-1], old.removesuffix("e")}
    stems |= {old[:-1] + "i"} if old.endswith("y") else set()
    return any(
        new == stem + ending
        for ending in ENDINGS
        for stem in ({old, *stems} if ending[0] in "ei" else {old})
    )
