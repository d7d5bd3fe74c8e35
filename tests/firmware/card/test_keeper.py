"""The backup and the log on the boot partition, and when the box asks for them."""

import shutil

import pytest

from firmware.card import backup_files
from firmware.card.backup_files import NAME, SPARE
from firmware.card.keeper import Keeper
from firmware.card.log import LONGEST, Log
from firmware.card.rest import DUE, PLAYING, SETTLE_MS, Rest
from letterbox.controls import MENU, READY
from letterbox.errors import LetterboxError
from letterbox.games.glass import MINUTE, SECOND
from letterbox.saves.backup import read_backup
from tests.family import Family, named


@pytest.fixture
def boot(tmp_path):
    (tmp_path / "boot").mkdir()
    return tmp_path / "boot"


@pytest.fixture
def family(tmp_path):
    box = Family(named("Ann", "Ben"), tmp_path / "old box")
    box.win("Ann", "Ann", "Ben")
    return box


def keep(boot, folder, playing=False):
    """As letterbox-backup.service does, and with what it shows."""
    folder.mkdir(exist_ok=True)
    keeper = Keeper(boot, folder, lambda: playing)
    shown = " ".join(keeper.restore())
    keeper.back_up()
    return shown


def games_in(path):
    backup = read_backup(path.read_bytes(), path.name)
    return len(backup.games) + bool(backup.save.match)


def stamps(folder):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_it_follows_the_box_in_place_and_only_when_something_has_changed(boot, family):
    assert keep(boot, family.store.folder) == ""
    first = stamps(boot)
    keep(boot, family.store.folder)
    assert stamps(boot) == first

    family.win("Ben", "Ann", "Ben")
    keep(boot, family.store.folder, playing=True)
    assert stamps(boot) == first
    assert keep(boot, family.store.folder) == ""
    assert (games_in(boot / NAME), games_in(boot / SPARE)) == (2, 2)
    assert stamps(boot).keys() == first.keys()
    assert [stamps(boot)[path][0] for path in first] == [inode for inode, _ in first.values()]


@pytest.mark.parametrize("name", [NAME, "letterbox-backup (1).zip", "Letterbox-backup.ZIP.zip"])
def test_on_a_new_card_it_is_restored_once(letterbox, boot, family, tmp_path, name):
    keep(boot, family.store.folder)
    (new_boot := tmp_path / "new boot").mkdir()
    shutil.copy(boot / NAME, new_boot / name)
    assert keep(new_boot, tmp_path / "new") == f"Restored 1 game and 2 names from {name}."
    assert (
        len(
            {
                letterbox("history", "--state-dir", at)
                for at in (tmp_path / "new", family.store.folder)
            }
        )
        == 1
    )
    assert keep(new_boot, tmp_path / "new") == ""
    assert games_in(new_boot / NAME) == 1


def test_a_box_that_has_lost_its_saves_takes_its_own_backup_back(boot, family, tmp_path):
    keep(boot, family.store.folder)
    assert keep(boot, tmp_path / "emptied").startswith("Restored 1 game")
    assert games_in(boot / NAME) == 1


def test_a_backup_that_is_not_the_boxs_own_is_never_written_over(boot, family):
    (boot / NAME).write_bytes(b"PK, but from a newer box")
    Keeper(boot, family.store.folder, lambda: False).back_up()
    assert [path.read_bytes() for path in boot.iterdir()] == [b"PK, but from a newer box"]
    family.daemon.close()
    assert "is damaged" in keep(boot, family.store.folder)
    assert [path.read_bytes() for path in boot.glob("*/*")] == [b"PK, but from a newer box"]
    assert games_in(boot / NAME) == 1


def test_a_damaged_backup_gives_way_to_its_spare(boot, family, tmp_path):
    keep(boot, family.store.folder)
    (boot / NAME).write_bytes((boot / NAME).read_bytes()[:-50])
    shown = keep(boot, tmp_path / "new")
    assert shown.startswith(f"{NAME} is damaged")
    assert shown.endswith(f"Restored 1 game and 2 names from {SPARE}.")


def test_of_two_backups_the_later_gives_a_new_box_its_settings(boot, family, tmp_path):
    for name in ("a", "b"):
        keep(boot, family.store.folder)
        shutil.copy(boot / NAME, tmp_path / f"letterbox-backup-{name}.zip")
        family.win("Ben", "Ann", "Ben")
    shown = keep(tmp_path, tmp_path / "new")
    assert shown.startswith("Restored 2 games and 2 names from letterbox-backup-b.zip")


def test_a_box_that_cannot_take_a_backup_leaves_it_to_be_tried_again(boot, family, tmp_path):
    keep(boot, family.store.folder)
    before = stamps(boot)
    (new := tmp_path / "new").mkdir()
    (new / "spare").write_text("in the way")
    with pytest.raises(LetterboxError, match="spare"):
        keep(boot, new)
    Keeper(boot, new, lambda: False).back_up()
    assert stamps(boot) == before


@pytest.mark.parametrize("lost", ["games", "*.json"])
def test_a_box_that_has_lost_something_keeps_the_backup_that_has_it(boot, family, lost):
    family.win("Ben", "Ann", "Ben")
    family.win("Ben", "Ann", "Ben")
    family.daemon.close()
    keep(boot, folder := family.store.folder)
    good = (boot / NAME).read_bytes()
    shutil.rmtree(folder / "games")
    shutil.rmtree(folder / "spare/games")
    for file in folder.rglob(lost):
        if file.name != "card-backups.json":
            file.write_text("damaged")
    keep(boot, folder)
    assert (boot / NAME).read_bytes() != good
    assert [path.read_bytes() for path in boot.glob("*/*")] == [good]


@pytest.mark.parametrize("cuts", [(0,), (1,), (1, 0), (0, 0), (0, 1), (1, 1)])
def test_through_cuts_one_copy_stays_whole_and_the_torn_one_is_mended_quietly(
    boot, family, monkeypatch, cuts
):
    def is_whole(name):
        return (boot / name).read_bytes() in wholes

    def cut_after(left):
        def write(path, data):
            wholes.add(data)
            if next(left, None) is None:
                path.write_bytes(data[:200] + path.read_bytes()[200:-1])
                raise KeyboardInterrupt
            path.write_bytes(data)

        return write

    keep(boot, family.store.folder)
    wholes = {(boot / NAME).read_bytes()}
    for writes in cuts:
        family.win("Ben", "Ann", "Ben")
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
            patch.setattr(backup_files, "overwrite", cut_after(iter(range(writes))))
            keep(boot, family.store.folder)
        assert is_whole(NAME) or is_whole(SPARE)
    assert keep(boot, family.store.folder) == ""
    assert [games_in(path) for path in boot.iterdir()] == [1 + len(cuts)] * 2


def test_the_log_is_written_only_with_what_is_new(boot):
    def write(findings, said):
        log = Log(boot)
        log.add_if_changed("Findings", findings)
        log.add_new("Said", said)
        log.save()
        return (boot / "letterbox-log.txt").read_text()

    first = write(["well"], ["hello", "hello"])
    assert first == "\n== Findings\nwell\n\n== Said\nhello\n"
    before = stamps(boot)
    assert (write(["well"], ["hello"]), stamps(boot)) == (first, before)
    write(["ill"], [])
    assert write(["well"], ["hello", "again"]).endswith(
        "ill\n\n== Findings\nwell\n\n== Said\nagain\n"
    )
    write(["x" * LONGEST], [])
    assert len(write(["well"], [])) < LONGEST * 0.6


class Asking:
    """A box with its end of letterbox-backup.path."""

    def __init__(self, box, folder):
        self.box, self.folder, self.rest = box, folder, Rest(folder)

    def asks_within(self, ms):
        for _ in range(ms // SECOND):
            self.box.wait(SECOND)
            daemon = self.box.daemon
            self.rest.look(daemon.picture.game, daemon.written, daemon.now)
        asked = (self.folder / DUE).exists()
        (self.folder / DUE).unlink(missing_ok=True)
        return asked

    @property
    def playing(self):
        return (self.folder / PLAYING).exists()


def test_the_box_asks_after_a_game_or_a_change_and_never_in_play(family, boot):
    asking, soon = Asking(family, boot), SETTLE_MS + 2 * SECOND
    assert asking.asks_within(soon)
    assert not asking.asks_within(MINUTE)
    family.menu("Sound", "Soft")
    assert asking.asks_within(soon)

    family.start("timer", "players=2 clock=bank out=flag glass=60")
    family.tap(READY)
    assert (asking.asks_within(20 * SECOND), asking.playing) == (False, True)
    family.tap(MENU)
    assert (asking.asks_within(MINUTE), asking.playing) == (False, True)
    family.tap(READY)
    assert (asking.asks_within(MINUTE), asking.playing) == (True, False)


def test_a_game_left_by_a_switch_off_is_backed_up_until_it_is_carried_on(playing, boot):
    assert not Asking(playing, boot).asks_within(5 * SECOND)
    asking = Asking(playing.pull_plug(), boot)
    asking.asks_within(5 * SECOND)
    assert not asking.playing
    asking.box.tap(READY)
    assert (asking.asks_within(5 * SECOND), asking.playing) == (False, True)
