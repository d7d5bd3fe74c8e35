"""Two boxes are played, edited, copied and merged at random, beside a plain count of the games.

The count uses none of the box's code. It takes a key from the box only as a handle for whoever or
whatever has just been made, and a record's length only to compare two endings of one game.
"""

import random
import shutil
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

import pytest

from letterbox.box.tallies import with_latest
from letterbox.controls import READY
from tests.family import Family, history, named
from tests.firmware.storage.files_by_hand import ENCODINGS, copy_over, renumber, resave_all
from tests.helpers import quick_first

NAMES = ("Mum", "Dad", "Gran", "Grandpa")  # ready-made, so quick to choose; and so often shared


class Game(NamedTuple):
    finished: bool
    lines: int
    players: tuple[str, ...]
    winner: str | None = None


@dataclass
class Count:
    games: dict[str, Game] = field(default_factory=dict)
    cleared: set[str] = field(default_factory=set)
    joined: set[frozenset[str]] = field(default_factory=set)

    def add(self, other):
        for key, game in other.games.items():
            if key not in self.games or game[:2] > self.games[key][:2]:
                self.games[key] = game
        self.cleared |= other.cleared

    def all_of(self, person):
        keys = {person}
        for _ in self.joined:
            keys |= {key for pair in self.joined if pair & keys for key in pair}
        return keys

    def tally(self, person):
        keys, tally = self.all_of(person), Counter()
        for key, game in self.games.items():
            if game.finished and key not in self.cleared and keys & {*game.players}:
                tally.update(games=1, wins=game.winner in keys, draws=game.winner is None)
        return tally["games"], tally["wins"], tally["draws"]


class House:
    """A box, and what it should hold."""

    def __init__(self, folder, chance, letterbox, names):
        self.folder, self.chance, self.letterbox = folder, chance, letterbox
        self.count, self.copy = Count(), None
        self.box = Family(named(*names), folder)
        self.config = list(zip(names, self.roster.table, strict=True))

    @property
    def save(self):
        return self.box.daemon.box.snapshot()

    @property
    def roster(self):
        return self.save.memory.roster

    def switch_on(self):
        self.box.store.unlock()
        self.box = Family(named(*(name for name, _ in self.config)), self.folder)
        self.box.wait(2500)

    def run(self, *words):
        assert self.letterbox(*words, "--state-dir", self.folder)[::2] == (0, "")

    def note(self, players, finished, winner=None):
        game = Game(finished, len(self.save.match.lines), tuple(players), winner)
        self.count.games[self.save.memory.key] = game

    def somebody(self, most=1):
        people = self.roster.labels()
        keys = sorted(people, key=people.get)
        return {key: people[key] for key in self.chance.sample(keys, min(most, len(keys)))}

    # What the family does

    def begin(self):
        if (table := self.somebody(self.chance.choice([2, 3]))) and len(table) > 1:
            self.box.v(*table.values())
            self.note(table, finished=False)

    def finish(self):
        game = self.count.games.get(self.save.memory.key)
        if game and self.save.match and not self.save.match.game.over:
            self.box.menu()
            self.box.tap(READY)
            seat = self.chance.randrange(len(game.players))
            self.box.claim(self.box.seated()[seat])
            self.note(game.players, True, game.players[seat])

    def play(self):
        self.begin()
        self.finish()

    def draw(self):
        if len(table := self.somebody(2)) > 1:
            self.box.start("timer", "clock=bank out=flag")
            self.box.sit(*table.values())
            self.box.tap(READY)
            self.box.menu("End game", "End the game?")
            self.note(table, finished=True)

    def rename(self):
        for label in self.somebody().values():
            if free := [name for name in NAMES if not self.roster.namesakes(name)]:
                self.box.menu("More", "People", label, "Rename", self.chance.choice(free))

    def remove(self):
        if len(self.roster.people) > 3:
            (label,) = self.somebody().values()
            self.box.menu("More", "People", label, "Remove", f"Remove {label}?")

    def say_that_two_are_one(self):
        if self.roster.doubts and self.save.match and self.save.match.game.over:
            self.count.joined.add(frozenset(self.roster.doubts[0]))
            self.box.menu("More", "People", "Same person?", "One person", "Make them one?")

    def clear(self):
        self.box.menu("More", "League", "Clear all", "Clear all results?")
        self.box.wait(3000)
        self.count.cleared |= {key for key, game in self.count.games.items() if game.finished}

    def edit_config(self):
        sams = [key for name, key in self.config if name == "Sam"]
        self.chance.shuffle(self.config)
        known = [(name, sams.pop(0) if name == "Sam" else key) for name, key in self.config]
        known = [each for each in known if each[0] == "Sam" or self.chance.random() < 0.8][:6]
        unused = (name for n in range(99) if not self.roster.called(name := f"Kim{n}"))
        name = next(name for name in unused if name.lower() not in self.roster.listed)
        self.config = [(name, None), *known]  # the other box comes to have these names too
        before = {person.key for person in self.roster.everyone}
        self.switch_on()
        (new,) = {person.key for person in self.roster.everyone} - before
        self.config[0] = self.config[0][0], new
        for (_, key), seated in zip(self.config, [*self.roster.table, *[""] * 9], strict=False):
            assert seated in self.count.all_of(key) or (self.count.joined and not seated)

    def resave(self):
        resave_all(self.folder, self.chance.choice(ENCODINGS))
        self.switch_on()

    def renumber(self):
        if numbers := self.box.store.layout.numbers():
            number, keep = self.chance.choice(numbers), self.chance.random() < 0.5
            renumber(self.folder, number, f"{numbers[-1] + 2:06}", keep)
            self.switch_on()

    def copy_or_put_back(self):
        copy = self.folder.with_suffix(".copy")
        if self.copy is None:
            shutil.copytree(self.folder, copy)
            self.copy = deepcopy((self.config, self.count.joined))
            return
        # An older copy would undo a joining, and it is not known which of the two played since.
        if self.copy[1] == self.count.joined:
            copy_over(copy, self.folder)
            self.config = self.copy[0]
            self.switch_on()
        shutil.rmtree(copy)
        self.copy = None

    def back_up(self, file):
        self.run("backup", file)
        return file, deepcopy(self.count)

    def restore(self, file, count):
        self.box.store.unlock()
        self.run("restore", file)
        self.count.add(count)
        self.count.joined |= count.joined
        self.switch_on()

    def new_card(self):
        backup = self.back_up(self.folder.with_suffix(".zip"))
        self.box.store.unlock()
        for folder in (self.folder, self.folder.with_suffix(".copy")):
            shutil.rmtree(folder, ignore_errors=True)
        self.copy = None
        self.switch_on()
        self.restore(*backup)

    def check(self):
        save, labels = self.save, self.roster.labels()
        league = with_latest(save.memory, save.match).league
        expected = {key: self.count.tally(key) for key in labels}
        on_the_box = {key: league.tally(key) for key in labels}
        assert {key: (e.games, e.wins, e.draws) for key, e in on_the_box.items()} == expected
        summed = history(self.letterbox, self.folder)
        listed = {e["name"]: (e["games"], e["wins"], e["draws"]) for e in summed["players"]}
        assert listed == {labels[key]: tally for key, tally in expected.items()}
        assert len(summed["games"]) == len(self.count.games)
        everyone = {key for e in self.roster.everyone for key in self.count.all_of(e.key)}
        assert everyone >= {key for game in self.count.games.values() for key in game.players}


@pytest.mark.parametrize("seed", quick_first(1, range(12)))
def test_the_league_always_agrees_with_a_plain_count(tmp_path, letterbox, seed):
    chance, backups = random.Random(seed), []
    one = House(tmp_path / "one", chance, letterbox, ("Mum", "Sam", "Sam"))
    two = House(tmp_path / "two", chance, letterbox, ("Mum", "Dad", "Eve"))

    def back_up(house):
        backups.append(house.back_up(tmp_path / f"{len(backups)}.zip"))

    def restore(house):
        house.restore(*chance.choice(backups))

    def merge(house):
        back_up(two if house is one else one)
        house.restore(*backups[-1])

    acts = [
        *[House.play] * 4,
        *[House.begin, House.finish, House.copy_or_put_back, merge] * 2,
        *[House.draw, House.rename, House.remove, House.say_that_two_are_one, House.clear],
        *[House.edit_config, House.resave, House.renumber, House.switch_on, House.new_card],
        *[back_up, restore],
    ]
    for house in (one, two):
        house.play()
        back_up(house)
    for act in chance.sample(acts * 2, 2 * len(acts)):
        act(house := chance.choice([one, two]))
        house.check()
