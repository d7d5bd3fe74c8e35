"""Giving a word, in any game: typed, clicked, or picked from the letters in play.

It never asks the dictionary, so it cannot hint. Until a word is begun the buttons are the game's.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from letterbox.box.attention import LATE_MS
from letterbox.box.desk import Act, Desk, Key, Screen
from letterbox.controls import MENU, NEXT, PREVIOUS, READY, TIME, Button
from letterbox.frozen import replace
from letterbox.games.glass import SECOND
from letterbox.games.hearing import ALPHABET, LONGEST
from letterbox.games.scene import Action, Command, Spell
from letterbox.picture.table import Rack

MOST_IN_A_ROW = 12  # letters to step through; any more are offered in groups first
GROUPS = 6
SPARE_MS = 15 * SECOND  # left on the glass by each letter picked, so that slow fingers lose nothing
RUN_ON_MS = 1500  # TIME this soon after a rubbing out is one too many


class Picking(NamedTuple):
    """How far a word has got."""

    occasion: object
    begun: bool = False
    typed: str = ""
    places: tuple[int, ...] = ()  # of the letters picked
    taking: str | None = None  # the word whose letters are added to the pool's, once that is known
    group: tuple[int, ...] = ()
    at: int = 0  # among the offers
    furthest: int = 0  # the most letters yet
    rubbed_at: int | None = None


class Offer(NamedTuple):
    hint: str
    then: Picking
    lit: tuple[int, ...] = ()
    adds: str = ""
    gives: bool = False
    caption: str = ""


class Picker:
    def __init__(
        self,
        desk: Desk,
        spell: Spell,
        picking: Picking | None,
        keep: Callable[[Picking], None],
        perform: Callable[[Action], None],
    ) -> None:
        self._desk, self._spell, self._keep, self._perform = desk, spell, keep, perform
        self._fresh = Picking(
            (desk.referee.moves, spell.occasion), taking=None if spell.words else ""
        )
        stands = picking is not None and picking.occasion == self._fresh.occasion
        self._now = picking if picking and stands else self._fresh._replace(begun=spell.at_once)

    def over(self, game: Screen) -> Screen:
        """`game` is the screen as it would be with no word to give."""
        caption = self._spell.caption
        if self._now.typed:
            keys, rack = self._typing(game)
        elif self._now.begun:
            keys, rack, caption = self._picking()
        else:
            (keys, rack), caption = self._waiting(game), game.content.caption
        rack = rack._replace(endless=self._spell.letters == ALPHABET)
        return replace(
            game,
            content=replace(game.content, caption=caption, rack=rack),
            keys=keys,
            scrolls=bool(rack.giving and not self._now.typed),
            type_letter=self._type,
            types_late=self._spell.any_moment,
        )

    def _key(self, label: str, act: Act) -> Key:
        return Key(label, act, self._spell.any_moment)

    def _to(self, picking: Picking, label: str = "") -> Key:
        return self._key(label, partial(self._keep, picking))

    def _waiting(self, game: Screen) -> tuple[dict[Button, Key], Rack]:
        spell, keys = self._spell, dict(game.keys)
        if spell.label and (spell.letters or not spell.least):
            begin = self._to(self._now._replace(begun=True), spell.label)
            keys |= dict.fromkeys((READY, NEXT, PREVIOUS, *game.lamps), begin)
        if time := keys.get(TIME):
            keys[TIME] = time._replace(act=partial(self._unless_rubbing_out, time.act))
        return keys, Rack(spell.letters, spelt=spell.stem)

    def _unless_rubbing_out(self, act: Act) -> None:
        since = self._now.rubbed_at
        if since is not None and self._desk.referee.now < since + RUN_ON_MS:
            self._rub_out()
        else:
            act()

    def _rub_out(self) -> None:
        typed = self._now.typed[:-1]
        self._keep(self._fresh._replace(typed=typed, rubbed_at=self._desk.referee.now))

    # By a keyboard, or by clicking the cards

    def _type(self, letter: str) -> None:
        """A word is typed or picked, and not both. Where one letter is wanted, the last stands."""
        if letter.isascii() and letter.isalpha():
            typed = self._now.typed * (self._spell.most > 1 or self._spell.least < 1)
            self._keep(self._fresh._replace(typed=(typed + letter.upper())[:LONGEST]))

    def _typing(self, game: Screen) -> tuple[dict[Button, Key], Rack]:
        spell, typed = self._spell, self._now.typed
        if spell.most > 1:  # the letters so far may be typed again, or left out
            typed = typed.removeprefix(spell.stem)
        word, used = (spell.stem + typed)[:LONGEST], list[int]()
        for letter in typed if spell.letters != ALPHABET else ():
            free = (
                at for at, each in enumerate(spell.letters) if each == letter and at not in used
            )
            used += [*free][:1]
        keys = {
            **{button: key for button, key in game.keys.items() if button is not TIME},
            READY: self._key("Give it", partial(self._give, word)),
            TIME: self._key("Rub out", self._rub_out),
        }
        blanks = max(spell.least - len(typed), 0)
        return keys, Rack(spell.letters, True, word, blanks=blanks, used=tuple(used))

    # By the buttons or the knob

    def _picking(self) -> tuple[dict[Button, Key], Rack, str]:
        spell, now, offers = self._spell, self._now, self._offers()
        offer = offers[now.at % len(offers)]
        take = partial(self._take, offer)
        keys: dict[Button, Key] = {READY: self._key(offer.hint, take), TIME: self._back()}
        if offers[1:]:
            keys[MENU] = keys[NEXT] = self._to(now._replace(at=(now.at + 1) % len(offers)), "Next")
            keys[PREVIOUS] = self._to(now._replace(at=(now.at - 1) % len(offers)))
        numbered = self._numbered(offers)
        keys |= {seat: self._key("", partial(self._by_seat, e)) for seat, e in numbered.items()}
        rack = Rack(
            self._cards(offer.then if now.taking is None else now),
            True,
            spell.stem + self._spelt(now),
            offer.adds,
            max(spell.least - len(now.places) - len(offer.adds), 0),
            now.places if spell.letters != ALPHABET else (),
            offer.lit,
            tuple((each.lit[0], seat) for seat, each in numbered.items()),
            whole=offer.gives,
        )
        return keys, _only(now.group, rack) if now.group else rack, offer.caption or spell.caption

    def _cards(self, picking: Picking) -> str:
        return f"{self._spell.letters} {picking.taking or ''}".rstrip()

    def _spelt(self, picking: Picking) -> str:
        return "".join(map(self._cards(picking).__getitem__, picking.places))

    def _free(self) -> list[int]:
        used = self._now.places if self._spell.letters != ALPHABET else ()
        cards = enumerate(self._cards(self._now))
        return [at for at, letter in cards if letter != " " and at not in used]

    def _offers(self) -> list[Offer]:
        spell, now = self._spell, self._now._replace(at=0)
        if now.taking is None:
            return self._sources()
        cards, count = self._cards(now), len(now.places)
        free = list(now.group or self._free()) * (count < spell.most)
        firsts = [at for at in free if at == next(o for o in free if cards[o] == cards[at])]
        if len(firsts) > MOST_IN_A_ROW:
            cuts = [len(firsts) * n // GROUPS for n in range(GROUPS + 1)]
            offers = [
                Offer("In here", now._replace(group=group), lit)
                for group in (tuple(firsts[cuts[n] : cuts[n + 1]]) for n in range(GROUPS))
                for lit in [tuple(at for at in free if cards[at] in map(cards.__getitem__, group))]
            ]
        else:
            if now.places and not now.group:  # on from the last letter, and round
                firsts.sort(key=lambda at: at < now.places[-1])
            # A jumble's last two letters have only two orders, so they are offered together.
            whole = spell.least == len(cards) and len(free) <= 2
            offers = [self._adding(at, *[o for o in free if o != at] * whole) for at in firsts]
        enough = count >= spell.least and not now.group
        if not enough or Counter(now.taking) - Counter(self._spelt(now)):
            return offers or [Offer("Back", self._fresh)]
        done = Offer("Give it", now, gives=True, caption="Done? Or Next" * bool(offers))
        return [done, *offers] if count else [*offers, done]

    def _sources(self) -> list[Offer]:
        now, pool = self._now._replace(at=0), len(self._spell.letters)
        offers = [Offer("New word", now._replace(taking=""), tuple(range(pool)))] * bool(pool)
        for word, whose in self._spell.words:
            lit = tuple(range(pool + 1, pool + 1 + len(word)))
            offers.append(
                Offer("Add to it", now._replace(taking=word), lit, caption=f"{whose} has")
            )
        return offers

    def _adding(self, *places: int) -> Offer:
        then = self._now._replace(places=self._now.places + places, group=(), at=0)
        gives = len(then.places) == self._spell.most
        adds = self._spelt(then)[-len(places) :]
        return Offer("Give it" if gives else "Add", then, places[:1], adds, gives)

    def _numbered(self, offers: list[Offer]) -> dict[int, Offer]:
        """What each seat's button takes. If there are enough, a card keeps its number."""
        now, buttons = self._now, self._desk.seat_buttons
        if now.taking is None:
            return {}
        if len(self._cards(now)) <= buttons:
            return {at + 1: self._adding(at) for at in self._free()}
        cards = [each for each in offers if each.lit]
        if len(cards) <= buttons:
            cards.sort(key=lambda each: each.lit)
        elif (here := offers[now.at % len(offers)]) in cards:
            cards = cards[cards.index(here) :]
        return dict(enumerate(cards[:buttons], 1))

    def _by_seat(self, offer: Offer) -> None:
        """A word counts only at READY. And whoever lost the race to call has just pressed too."""
        match = self._desk.referee.match
        assert match
        assert match.game.glass
        if not self._spell.at_once or match.game.glass.run(match.moment.clock) >= LATE_MS:
            self._go_on(offer.then)

    def _take(self, offer: Offer) -> None:
        if offer.gives:
            self._give(self._spell.stem + self._spelt(offer.then))
        else:
            self._go_on(offer.then)

    def _go_on(self, then: Picking) -> None:
        referee, seat = self._desk.referee, self._spell.waits_for
        short = SPARE_MS - ((referee.match and referee.match.remaining) or 0)
        if seat and len(then.places) > then.furthest and short >= SECOND:
            referee.do(Command("add", seat, short // SECOND))
        self._keep(then._replace(furthest=max(then.furthest, len(then.places))))

    def _back(self) -> Key:
        now = self._now._replace(at=0)
        if now.group:
            return self._to(now._replace(group=()), "Back")
        if now.places:
            return self._to(now._replace(places=now.places[:-1]), "Rub out")
        if self._spell.words and now.taking is not None:
            return self._to(now._replace(taking=None), "Back")
        return self._to(self._fresh._replace(furthest=now.furthest), "Back")

    def _give(self, word: str) -> None:
        self._perform(self._spell.give(word.lower()))


def _only(group: tuple[int, ...], rack: Rack) -> Rack:
    return rack._replace(
        letters="".join(rack.letters[at] for at in group),
        used=(),
        lit=tuple(map(group.index, rack.lit)),
        numbers=tuple((group.index(at), seat) for at, seat in rack.numbers),
    )
