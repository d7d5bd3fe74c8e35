"""The card in another computer: its boot partition, and what Imager and the maker do to it."""

import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
from contextlib import contextmanager

from firmware.card import wheels
from tests.install.guest import CHECKOUT

PARCEL = "letterbox-install/letterbox.tar.gz"
FIRSTRUN = """#!/bin/bash
set +e
echo parlour >/etc/hostname
systemctl --quiet disable userconfig
rm -f /boot/firstrun.sh
sed -i 's| systemd.run.*||g' /boot/cmdline.txt
exit 0
"""
IMAGERS_WORDS = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)


def _mtools(tool, card, *arguments):
    return subprocess.check_output([tool, "-i", f"{card}@@4M", *arguments])


def text_on(card, name):
    return _mtools("mtype", card, f"::{name}").decode()


@contextmanager
def mounted(card):
    """A folder with the boot partition's files. Those that are written there go onto the card."""

    def files():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    folder = card.with_name("bootfs")
    folder.mkdir()
    _mtools("mcopy", card, "-s", "::*", folder)
    before = files()
    yield folder
    changed = [path for path, data in files().items() if before.get(path) != data]
    for name in {path.relative_to(folder).parts[0] for path in changed}:
        _mtools("mcopy", card, "-s", "-o", folder / name, "::")
    shutil.rmtree(folder)


def flash(folder, release):
    """Imager's own set-up, which here names the computer, and on Bookworm has a user too."""
    cmdline = folder / "cmdline.txt"
    if release == "bookworm":
        (folder / "firstrun.sh").write_text(FIRSTRUN)
        cmdline.write_text(cmdline.read_text().strip() + IMAGERS_WORDS)
    else:
        (folder / "user-data").write_text("#cloud-config\nhostname: parlour\n")
        (folder / "meta-data").write_text("instance-id: rpi-imager-1\n")
        cmdline.write_text(cmdline.read_text().strip() + " ds=nocloud;i=rpi-imager-1")


def move_imagers_paths(folder):
    """Bookworm's initramfs does this at the first boot, as Imager still writes /boot."""
    cmdline, script = folder / "cmdline.txt", folder / "firstrun.sh"
    cmdline.write_text(cmdline.read_text().replace("/boot/", "/boot/firmware/"))
    script.write_text(re.sub(r"/boot/(?=\w+\.)", "/boot/firmware/", script.read_text()))


def run_card(clone, folder, *options):
    command = [sys.executable, "-m", "firmware", "card", folder, *options]
    home = {"XDG_STATE_HOME": str(folder.with_name("computer"))}  # for its copies of backups
    return subprocess.check_output(command, cwd=clone, env=os.environ | home, text=True)


def letterbox_card(folder, *options):
    """The guest's processor is not a Pi's, so it is given its own build of the same libraries."""
    said = run_card(CHECKOUT, folder, *options)
    for python in wheels.PYTHONS:
        if (file := folder / "letterbox-install" / wheels.file_name(python)).exists():
            file.write_bytes(wheels.packed(python, "x86_64"))
    return said


def damage(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


def amend(folder, name, edit):
    """Makes the update on the card another version, with one file's text changed."""
    packed = io.BytesIO((folder / PARCEL).read_bytes())
    with tarfile.open(fileobj=packed) as old, tarfile.open(folder / PARCEL, "w:gz") as new:
        for entry in old:
            data = old.extractfile(entry).read()
            data = edit(data.decode()).encode() if entry.name == name else data
            entry.size = len(data)
            new.addfile(entry, io.BytesIO(data))
