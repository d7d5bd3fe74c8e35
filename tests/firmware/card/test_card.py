"""`letterbox card`, on folders laid out as Imager leaves them. tests/boot boots what it makes."""

import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from functools import cache

import pytest

from firmware.card import parcel, wheels
from letterbox.config.config_file import read_config
from letterbox.errors import LetterboxError
from tests.boot import reader
from tests.helpers import SAMPLES, files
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
    ".path",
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
    assert (boot / "config.txt.before-letterbox").read_text() == before.pop("config.txt")
    assert {name: (boot / name).read_text() for name in before} == before


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
@pytest.mark.parametrize("options", [(), ("--board", "table"), ("--board", "television")])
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
        ("cmdline.txt", f"{CMDLINE}\n{CMDLINE} quiet", "must be one line of plain text"),
        ("cmdline.txt", f"{{\\rtf1 {CMDLINE}}}", "must be one line of plain text"),
        ("letterbox.toml.txt", "board = table", "an editor has added .txt"),
        ("letterbox.toml", "{\\rtf1 board = table}", "rich text"),
        ("letterbox.toml", "[tv]\n[tv]", "the heading [tv] is given twice"),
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
def test_a_32_bit_card_with_no_wifi_gets_advice_that_a_zero_can_follow(
    letterbox, boot, name, text, warned
):
    (boot / name).write_text(text)
    said = letterbox("card", boot)[1]
    assert ("32-bit system" in said, "Flash it again" in said) == (True, warned)


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A folder from which pip takes stand-ins for the wheels."""
    (folder := tmp_path / "index").mkdir()
    for wheel in wheels.WHEELS:
        name, version = wheel.split("==")
        about = f"{name}-{version}.dist-info"
        with zipfile.ZipFile(
            folder / f"{name}-{version}-py3-none-manylinux2014_aarch64.whl", "w"
        ) as z:
            z.writestr(
                f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
            )
            z.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0")
            z.writestr(f"{name}/native.so", "code")
            z.writestr("pygame/docs/index.html", "not needed")
    for key, value in {
        "NO_INDEX": "1",
        "FIND_LINKS": folder.as_uri(),
        "CONSTRAINT": os.devnull,
    }.items():
        monkeypatch.setenv(f"PIP_{key}", value)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return folder


def test_a_64_bit_card_gets_its_libraries_and_only_the_first_needs_a_network(
    letterbox, boot, index
):
    (boot / "kernel8.img").touch()
    before = files(boot)
    index.rename(away := index.with_name("away"))
    status, _, errors = letterbox("card", boot)
    assert (status, errors.count("\n"), files(boot)) == (2, 1, before)
    assert "connect this computer to the internet" in errors

    away.rename(index)
    assert "64-bit system, so the Pi needs no network" in letterbox("card", boot)[1]
    for python in ("3.11", "3.13"):
        with tarfile.open(boot / f"letterbox-install/libraries-python{python}.tar.gz") as tar:
            code = [name for name in tar.getnames() if "dist-info" not in name]
        assert code == [f"libraries/{name}/native.so" for name in ("cbor2", "pillow", "pygame")]
    shutil.rmtree(index)
    (libraries := boot / "letterbox-install/libraries-python3.11.tar.gz").unlink()
    assert (letterbox("card", boot)[0], libraries.exists()) == (0, True)


def test_the_32_bit_system_has_the_64_bit_kernel_too(letterbox, boot):
    for name in ("kernel.img", "kernel7.img", "kernel8.img"):
        (boot / name).touch()
    assert "32-bit system" in letterbox("card", boot)[1]
    assert list(boot.glob("*/libraries*")) == []


@pytest.mark.parametrize(
    "typed",
    [
        CMDLINE.replace(" root=", "\nroot=").encode(),
        f"\r\n{CMDLINE.replace(' rootwait', chr(13) + chr(10) + 'rootwait')}\r\n\r\n".encode(),
        f"# root=/dev/sda2\n{CMDLINE}".encode(),
        CMDLINE.encode("utf-8-sig"),
        CMDLINE.encode("utf-16"),
    ],
    ids=["two lines", "from Notepad", "a comment", "a BOM", "UTF-16"],
)
@pytest.mark.parametrize("imager", [False, True])
def test_an_edited_cmdline_is_mended(letterbox, boot, typed, imager):
    if imager:
        reader.flash(boot, "bookworm")
        typed += reader.IMAGERS_WORDS.encode("utf-16-le" if b"\0" in typed else "ascii")
    (boot / "cmdline.txt").write_bytes(typed)
    assert letterbox("card", boot)[0] == 0
    (line,) = (boot / "cmdline.txt").read_bytes().splitlines()
    assert line.startswith(f"{CMDLINE} systemd.run=".encode())
    assert (boot / "cmdline.txt.before-letterbox").read_bytes() == typed


@pytest.mark.parametrize(("user", "masked"), [("", True), ("userconf.txt", False)])
def test_the_wizard_is_kept_off_unless_it_has_a_user_to_make(letterbox, boot, user, masked):
    letterbox("card", boot)
    (boot / (user or "notes.txt")).write_text("gran:hash")
    letterbox("card", boot)
    assert (boot / "cmdline.txt").read_text().count("systemd.mask=userconfig.service") == masked


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_the_television_build_is_complete(letterbox, boot, release):
    reader.flash(boot, release)
    assert "Its board is television" in letterbox("card", boot, "--board", "television")[1]
    config = read_config((boot / "letterbox.toml").read_bytes())
    assert (config.tv.enabled, config.speaker.card, config.display.fitted) == (True, "hdmi", False)
    kept = (boot / "cmdline.txt").read_text().partition(" systemd.run")[0]
    assert kept.endswith(" video=HDMI-A-1:1280x720@60")


def test_with_no_board_it_says_what_it_took_and_a_second_run_puts_that_right(letterbox, boot):
    assert "No --board was given, so the board is taken to be full" in letterbox("card", boot)[1]
    assert "The card is ready" in letterbox("card", boot, "--board", "table")[1]
    assert (boot / "config.txt").read_text().count("dtparam=i2c_arm=") == 1
    assert "dtparam=spi=on" in (boot / "config.txt").read_text()
    assert "Its board is table" in letterbox("card", boot)[1]


def test_a_new_card_with_an_old_boxs_files_is_still_new(letterbox, box):
    (box / "cmdline.txt").write_text(f"{CMDLINE} resize")
    shutil.copy(SAMPLES / "backup-format-3.zip", box / "box.zip")
    said = letterbox("card", box)[1]
    assert ("The card is ready" in said, "box.zip is a backup that the Pi" in said) == (True, True)


def test_each_backup_is_copied_to_the_computer_once_and_offered_to_a_new_card(
    letterbox, box, tmp_path
):
    sample, copies = (SAMPLES / "backup-format-3.zip").read_bytes(), tmp_path / "home"
    for name in ("letterbox-backup.zip", "letterbox-backup-spare.zip"):
        (box / name).write_bytes(sample)
    for _ in range(2):
        said = letterbox("card", box)[1]
    (copy,) = copies.rglob("*.zip")
    assert (copy.read_bytes(), said.count(str(copy))) == (sample, 1)

    (box / "letterbox-backup.zip").write_bytes(sample[:-9])
    assert "letterbox-backup.zip is damaged" in letterbox("card", box)[1]
    for file in box.glob("*.zip"):
        file.unlink()
    (box / "config.txt").write_text("flashed again")
    assert f"copy {copy} on to it" in letterbox("card", box)[1]


def test_the_parcel_reads_a_config_with_nothing_else_installed(tmp_path):
    with tarfile.open(fileobj=io.BytesIO(packed())) as tar:
        names = tar.getnames()
        for entry in tar:
            (tmp_path / entry.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / entry.name).write_bytes(tar.extractfile(entry).read())
    assert [name for name in names if name.endswith((".so", ".pyc"))] == []
    sources = re.search(r"SOURCES=\((.*?)\)", (tmp_path / "setup.sh").read_text())[1].split()
    assert {name.split("/")[0] for name in names} == {*sources, "libraries"}
    script = """import pathlib, sys; sys.path[:0] = ".", "libraries"
import inotify_simple, luma.oled, periphery
from firmware import places
from firmware.setup.plan import plan
places.config_files = list
print(plan("config", pathlib.Path(), "waveshare-oled-hat")["buses"].decode())"""
    said = subprocess.check_output([sys.executable, "-IBS", "-c", script], cwd=tmp_path, text=True)
    assert said == "I2C, SPI\n"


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
