"""The backup on the boot partition, and a dead card's place taken by a new one."""

import random
import time

from firmware.card.backup_files import NAME, SPARE
from letterbox.controls import READY, TIME
from letterbox.saves.backup import read_backup
from tests.boot import images, reader
from tests.boot.released import played
from tests.boot.table import Table, until

CUTS = 5
SECTORS_WRITTEN = "sync; awk '{ print $7 }' /sys/class/block/vda1/stat"
FILES = "stat -c '%n %s %y' /boot/firmware/*"
# The box's own way of writing, with no pause, and with files that grow and shrink.
WRITE_FOR_EVER = f"""
import random
from pathlib import Path
from firmware.card.backup_files import overwrite
while data := bytes([random.randrange(256)]) * random.randrange(1000, 900_000):
    for name in ("{SPARE}", "{NAME}"):
        overwrite(Path("/boot/firmware", name), len(data).to_bytes(4) + data)
    Path("/run/writing").touch()
"""


def test_a_game_is_backed_up_when_it_ends_and_a_new_card_has_it(pi, table, switched_on, tmp_path):
    table.start_victory()
    pi.settle()
    before = pi.run(SECTORS_WRITTEN)
    table.tap(*[READY] * 5)
    time.sleep(10)
    assert pi.run(SECTORS_WRITTEN) == before

    table.tap(TIME, 3, READY)
    assert table.reads("Green wins!")
    assert until(lambda: pi.run(SECTORS_WRITTEN) != before, pause=1)
    pi.settle()
    before = pi.run(FILES)
    history, backup = played(pi), pi.agent.read(f"/boot/firmware/{NAME}")
    assert pi.attempt(f"touch /boot/firmware/{NAME}", user="letterbox").returncode == 1

    pi.power_cut()
    assert table.reads("The same again?")
    pi.settle()
    assert pi.run(FILES) == before  # nothing has changed
    pi.pull_plug()

    def prepare(boot):
        (boot / NAME).write_bytes(backup)
        assert "The Pi restores the backup" in reader.letterbox_card(boot)

    (folder := tmp_path / "new").mkdir()
    with switched_on(images.blank_card(), folder, prepare=prepare) as new:
        table = Table(new)
        assert table.reads("Restoring the backup")
        new.power_cut()
        assert table.reads("from letterbox-backup")
        assert table.reads("The same again?")
        new.settle()
        assert played(new) == history
        assert new.run("find /var/lib/letterbox ! -user letterbox") == ""


def test_a_backup_put_on_a_box_is_added_and_a_damaged_one_is_kept(switched_on, installed, tmp_path):
    sample = (images.CHECKOUT / "tests/samples/backup-format-3.zip").read_bytes()

    def prepare(boot):
        (boot / NAME).write_bytes(sample[:-100])

    with switched_on(installed.fresh_card, tmp_path, prepare=prepare) as pi:
        table = Table(pi)
        assert table.reads("damaged")
        assert table.reads("Choose a game")
        pi.settle()
        assert pi.agent.read("/boot/firmware/letterbox-not-restored/letterbox-backup-1.zip")
        with pi.card_out() as boot:
            (boot / "letterbox-backup (1).zip").write_bytes(sample)
        assert table.reads("Restored")
        pi.settle()
        kept = read_backup(pi.agent.read(f"/boot/firmware/{NAME}"), NAME)
        assert {game.key for game in kept.games} >= {g.key for g in read_backup(sample, "").games}
        assert pi.service("ActiveState") == "active"


def test_a_cut_in_mid_write_harms_no_other_file_and_leaves_one_copy_whole(pi):
    def whole(data):
        return len(data) == 4 + int.from_bytes(data[:4]) and len(set(data[4:])) == 1

    def others():
        return pi.run("cd /boot/firmware; sha256sum *.txt *.img *.before* | grep -v letterbox-log")

    pi.settle()
    pi.agent.write("/root/write.py", WRITE_FOR_EVER)
    pi.run("systemctl disable letterbox; sync")  # or it would take these for backups
    before, chance, torn = others(), random.Random(1), 0
    for _ in range(CUTS):
        pi.run("systemd-run /opt/letterbox/current/bin/python /root/write.py")
        assert until(lambda: "writing" in pi.run("ls /run"), pause=0.5)
        time.sleep(chance.uniform(0, 0.5))
        pi.power_cut()
        pi.settle()
        copies = [whole(pi.agent.read(f"/boot/firmware/{name}")) for name in (NAME, SPARE)]
        assert (others(), any(copies)) == (before, True)
        torn += not all(copies)
    print(f"one copy was torn after {torn} of {CUTS} cuts")
