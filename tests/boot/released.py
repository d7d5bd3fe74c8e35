"""Boxes as the released versions made them. They are kept from one run to the next."""

import json
import shutil
import time
from pathlib import Path
from typing import NamedTuple

from tests.boot import images, reader
from tests.boot.machine import CLONE, SETUP, booted
from tests.boot.table import CONFIG, STATE, Table, until

COMMITS = {"1.0": "0fd0aa8", "1.1": "e7a2188"}
SETTINGS = '[seats]\nnames = ["", "", "Gran"]\n'
SYSTEM = "letterbox --version; ls /opt/letterbox/releases; cat /boot/firmware/config.txt"
FORGET = "rm -r /etc/letterbox /var/lib/letterbox* /boot/firmware/{letterbox*,*.before-letterbox*}"
APT_SECONDS = 1800


class OldBox(NamedTuple):
    card: Path  # with one game over, and one under way
    system: str
    played: list
    seconds: float | None  # from first power to the first menu


def played(pi):
    """The saved game and the past ones, as the installed version reads them."""
    status = json.loads(pi.run("letterbox status --json"))
    return [[status[key] for key in ("game", "seat", "counters")], pi.run("letterbox history 1")]


def old_box(version):
    """Version 1.1 was installed from the card, and 1.0 from a shell."""
    card, fill = (images.blank_card(), _from_card) if version == "1.1" else (bare_card(), _by_shell)
    folder = images.kept(f"box-{version}", card, lambda draft: fill(card, draft))
    return OldBox(folder / "box.img", **json.loads((folder / "facts.json").read_text()))


def bare_card():
    """With a user and apt's packages, which take the guest many minutes, but no Letterbox."""

    def fill(folder):
        with booted(card, folder, images.old_clone(folder / "old.tar", COMMITS["1.1"])) as pi:
            pi.run("systemctl disable --now userconfig; systemctl is-system-running --wait || :")
            pi.run(f"bash /opt/letterbox/current/share/letterbox/setup.sh --uninstall; {FORGET}")
            pi.keep_card(folder / "bare.img")

    card = old_box("1.1").card
    return images.kept("bare", card, fill) / "bare.img"


def _from_card(card, folder):
    """As a card with no user and a network, but without the wizard's hold on apt."""
    clone = images.old_clone(folder / "old.tar", COMMITS["1.1"])
    shutil.unpack_archive(clone, folder / "old")
    with booted(card, folder, clone, lambda boot: reader.run_card(folder / "old", boot)) as pi:
        began = time.monotonic()
        pi.go_online()
        assert until(lambda: not pi.on, APT_SECONDS, pause=0.5)
        pi.reboots()
        assert Table(pi).reads("Choose a game")
        _play(pi, folder, "/boot/firmware/letterbox.toml", 2, time.monotonic() - began)


def _by_shell(card, folder):
    with booted(card, folder, images.old_clone(folder / "old.tar", COMMITS["1.0"])) as pi:
        pi.run(f"mkdir {CLONE}; tar -C {CLONE} -xf /dev/vdb")
        pi.run(f"sed -i /platform_machine/d {CLONE}/pyproject.toml; {SETUP}")  # not for a Pi
        _play(pi, folder, CONFIG, 1, None)


def _play(pi, folder, config, stored_format, seconds):
    pi.agent.write(config, SETTINGS)
    pi.run(f"""systemctl stop letterbox; rm -rf {STATE} /srv/network
        [ ! -e /etc/letterbox/last-good.toml ] || cp {config} /etc/letterbox/last-good.toml""")
    pi.put_state(f"state-format-{stored_format}/anagrams")
    assert Table(pi).reads("Paused")
    facts = {"system": pi.run(SYSTEM), "played": played(pi), "seconds": seconds}
    (folder / "facts.json").write_text(json.dumps(facts))
    pi.keep_card(folder / "box.img")
