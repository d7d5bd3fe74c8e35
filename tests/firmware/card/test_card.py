"""`letterbox card`, on folders laid out as Imager leaves them. tests/boot boots what it makes."""

import io
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from functools import cache

import pytest

from firmware.card import parcel
from letterbox.config.config_file import read_config
from letterbox.errors import LetterboxError
from tests.boot import reader
from tests.helpers import files
from tests.install.guest import CHECKOUT

CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootfstype=ext4 rootwait"
SCRIPT = "/boot/firmware/letterbox-install/install.sh"
KINDS = (
    ".py",
    ".typed",
    ".sh",
    ".txt",
    ".bin",
    ".ttf",
    ".wav",
    ".toml",
    ".conf",
    ".rules",
    ".service",
)
packed = cache(parcel.pack)


@pytest.fixture(autouse=True)
def _packed_once(monkeypatch):
    monkeypatch.setattr(parcel, "pack", packed)


@pytest.fixture
def boot(tmp_path):
    folder = tmp_path / "boot fs"
    folder.mkdir()
    (folder / "config.txt").write_text("dtparam=audio=on\n")
    (folder / "cmdline.txt").write_text(CMDLINE + "\n")
    (folder / "issue.txt").write_text("Raspberry Pi reference 2025-05-13\n")
    return folder


@pytest.fixture
def box(boot):
    (boot / "config.txt").write_text("# Letterbox: I2C for the display\n[all]\n")
    return boot


def test_on_bookworm_imagers_script_calls_ours_and_then_goes_on(letterbox, boot):
    reader.flash(boot, "bookworm")
    cmdline = (boot / "cmdline.txt").read_text()
    status, out, _ = letterbox("card", boot)
    assert (status, "The card is ready" in out) == (0, True)
    lines = (boot / "firstrun.sh").read_text().splitlines()
    assert lines.pop(1) == SCRIPT
    assert lines == reader.FIRSTRUN.splitlines()
    assert (boot / "firstrun.sh.before-letterbox").read_text() == reader.FIRSTRUN
    assert (boot / "cmdline.txt").read_text() == cmdline


def test_on_trixie_the_boot_calls_it_and_cloud_init_is_left_alone(letterbox, boot):
    reader.flash(boot, "trixie")
    before = {path.name: path.read_text() for path in boot.iterdir()}
    assert letterbox("card", boot)[0] == 0
    (line,) = (boot / "cmdline.txt").read_text().splitlines()
    assert line.startswith(f"{before['cmdline.txt']} systemd.run={SCRIPT} ")
    assert (boot / "cmdline.txt.before-letterbox").read_text() == before.pop("cmdline.txt")
    assert {name: (boot / name).read_text() for name in before} == before


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
@pytest.mark.parametrize("options", [(), ("--board", "table")])
def test_a_second_run_changes_nothing(letterbox, boot, release, options):
    reader.flash(boot, release)
    said, once = letterbox("card", boot, *options), files(boot)
    assert (letterbox("card", boot, *options), files(boot)) == (said, once)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("config.txt", None, "is not a Pi's boot partition"),
        ("cmdline.txt", None, "is not a Pi's boot partition"),
        ("cmdline.txt", "my notes", "is not a Pi's boot partition"),
        ("issue.txt", "Raspberry Pi reference 2023-05-03", "too old"),
        ("cmdline.txt", f"overlayroot=tmpfs {CMDLINE}", "take overlayroot=tmpfs out"),
        ("cmdline.txt", f"{CMDLINE} systemd.run=/boot/other.sh", "already has something to run"),
        ("letterbox.toml", "\r\n", "letterbox.toml is empty"),
        ("letterbox.toml", "[buttons]\nredy = 17", "letterbox.toml: [buttons] has no key"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(letterbox, boot, name, text, words):
    (boot / name).write_text(text) if text else (boot / name).unlink()
    before = files(boot)
    status, out, errors = letterbox("card", boot)
    assert (status, out, errors.count("\n"), files(boot)) == (2, "", 1, before)
    assert words in errors


def test_a_wrong_board_or_folder_is_refused(letterbox, boot):
    before = files(boot)
    assert "use one of: full" in letterbox("card", boot, "--board", "hat")[2]
    for wrong in (boot / "nowhere", boot / "config.txt", boot.parent):
        assert "is not a Pi's boot partition" in letterbox("card", wrong)[2]
    assert files(boot) == before


def test_a_card_that_cannot_be_written_is_left_to_boot_as_it_was(letterbox, boot):
    (boot / "letterbox-install").write_text("in the way")
    before = files(boot)
    assert "check that the card is not locked or full" in letterbox("card", boot)[2]
    assert files(boot) == before


def test_a_board_is_named_in_a_config_from_notepad_and_the_rest_is_kept(letterbox, boot):
    typed = '[seats]\r\nnames = ["Zoë"]\r\n'.encode("utf-16")
    (boot / "letterbox.toml").write_bytes(typed)
    letterbox("card", boot)
    assert (boot / "letterbox.toml").read_bytes() == typed
    letterbox("card", boot, "--board", "Waveshare OLED HAT")
    config = read_config((boot / "letterbox.toml").read_bytes())
    assert (config.board, config.seats.names) == ("waveshare-oled-hat", ("Zoë",))
    assert (boot / "letterbox.toml.before-letterbox").read_bytes() == typed


@pytest.mark.parametrize(("board", "kept"), [("table", False), ("full", True)])
def test_the_serial_console_gives_way_to_a_build_that_has_its_pins(letterbox, boot, board, kept):
    reader.flash(boot, "bookworm")
    letterbox("card", boot, "--board", board)
    words = (boot / "cmdline.txt").read_text().split()
    assert ("console=serial0,115200" in words, "console=tty1" in words) == (kept, True)


@pytest.mark.parametrize(("pin", "kept"), [(14, False), (15, False), (20, True)])
def test_either_serial_pin_alone_frees_the_console(letterbox, boot, pin, kept):
    (boot / "letterbox.toml").write_text(f"[buttons]\nready = {pin}\n")
    assert letterbox("card", boot)[0] == 0
    assert ("console=serial0" in (boot / "cmdline.txt").read_text()) == kept


def test_a_box_gets_an_update_and_no_config_to_override_its_own(letterbox, box):
    assert "has an update" in letterbox("card", box, "--board", "table")[1]
    assert not (box / "letterbox.toml").exists()
    assert (box / "letterbox-install/board").read_text() == "table"
    assert "serial0" not in (box / "cmdline.txt").read_text()
    letterbox("card", box)
    assert (box / "letterbox-install/board").read_text() == ""
    assert SCRIPT in (box / "cmdline.txt").read_text()


@pytest.mark.parametrize(
    ("name", "text", "warned"),
    [
        ("network-config", "#  wifis:\n#    wlan0:\n", True),
        ("network-config", "network:\n  wifis:\n", False),
        ("firstrun.sh", "imager_custom set_wlan 'home'\n", False),
    ],
)
def test_it_says_if_the_first_boot_needs_a_cable(letterbox, boot, name, text, warned):
    (boot / name).write_text(text)
    assert ("network cable" in letterbox("card", boot)[1]) == warned


def test_the_parcel_reads_a_config_with_nothing_else_installed(tmp_path):
    with tarfile.open(fileobj=io.BytesIO(packed())) as tar:
        names = tar.getnames()
        for entry in tar:
            (tmp_path / entry.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / entry.name).write_bytes(tar.extractfile(entry).read())
    assert [name for name in names if name.endswith((".so", ".pyc"))] == []
    sources = re.search(r"SOURCES=\((.*?)\)", (tmp_path / "setup.sh").read_text())[1].split()
    assert {name.split("/")[0] for name in names} == {*sources, "libraries"}
    script = """import sys; sys.path[:0] = ".", "libraries"
import inotify_simple, luma.oled, periphery
from firmware.card.setup_questions import answer
print(answer("lines", "waveshare-oled-hat", "systemd/config.toml"))"""
    said = subprocess.check_output([sys.executable, "-IBS", "-c", script], cwd=tmp_path, text=True)
    assert said.split() == ["dtparam=spi=on", "dtparam=i2c_arm=on"]


def test_the_parcel_has_every_file_of_the_product():
    listing = (
        path
        for folder in ("letterbox", "firmware", "systemd")
        for path in (CHECKOUT / folder).rglob("*")
    )
    there = {path.relative_to(CHECKOUT).as_posix() for path in listing if path.is_file()}
    packed = {name for name, _ in parcel.product_files()}
    assert {name for name in there - packed if name.endswith(KINDS)} == set()


def test_the_parcel_has_no_stray_file_and_follows_no_link(tmp_path, monkeypatch):
    home, private = tmp_path / "clone", tmp_path / "private"
    product = dict(parcel.product_files())
    strays = ".env", "cli.py.bak", "notes.txt", "._cli.py", "card/mine.sh", "scratch/try.py"
    for name in (*product, *(f"firmware/{name}" for name in strays), "systemd/secrets.env"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(product[name], home / name) if name == "pyproject.toml" else (
            home / name
        ).touch()
    private.mkdir()
    for name in ("__init__.py", "key.wav"):
        (private / name).write_text("secret")
    (home / "firmware/linked.py").symlink_to(private / "__init__.py")
    (home / "firmware/package").symlink_to(private)
    (home / "firmware/speaker/voice/mine.wav").symlink_to(private / "key.wav")
    monkeypatch.setattr(parcel, "HOME", home)
    with tarfile.open(fileobj=io.BytesIO(packed.__wrapped__())) as tar:
        assert {name for name in tar.getnames() if not name.startswith("libraries/")} == {*product}
    shutil.rmtree(home / "firmware/speaker/voice")
    (home / "firmware/speaker/voice").symlink_to(private)
    assert not [name for name, _ in parcel.product_files() if name.endswith(".wav")]
    (home / "README.md").unlink()
    (home / "README.md").symlink_to(private / "key.wav")
    with pytest.raises(LetterboxError, match=r"README\.md is a link"):
        packed.__wrapped__()


@pytest.mark.parametrize("record", ["", "scripts/gone,,\n"], ids=["Trixie", "Bookworm"])
def test_a_library_is_packed_as_debian_installs_it(tmp_path, monkeypatch, record):
    about = "python_periphery-9.dist-info"
    written = {"periphery/gpio.py": "pass", f"{about}/METADATA": "Name: python-periphery"}
    for name, text in (written | ({f"{about}/RECORD": record} if record else {})).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    with tarfile.open(fileobj=io.BytesIO(packed.__wrapped__())) as tar:
        found = {name: tar.extractfile(f"libraries/{name}").read().decode() for name in written}
    assert found == written


def test_all_that_a_pi_needs_is_in_the_parcel_or_from_apt():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    for_a_pi = (each for each in project["dependencies"] if "platform_machine" not in each)
    needed = {re.match(r"[\w.-]+", each)[0] for each in for_a_pi}
    assert needed - set(parcel.LIBRARIES) == {"gpiozero", "pillow", "pygame", "pygame-ce"}
