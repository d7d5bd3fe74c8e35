"""What a build needs in config.txt and cmdline.txt, and the plan that setup.sh is given."""

import pytest

from firmware import places
from firmware.setup.boot_files import (
    PICTURE,
    boot_lines,
    cmdline_txt,
    config_txt,
    without_our_lines,
)
from firmware.setup.plan import plan
from letterbox.config.builds import BOARDS
from letterbox.config.config_file import read_config
from letterbox.errors import LetterboxError
from tests.sound_cards import HDMI, JACK, USB, fit_cards

PWM = "dtoverlay=pwm,pin=12,func=4"
STOCK = b"dtparam=audio=on\r\n# Zo\xeb's\n[cm4]\notg_mode=1\n"
CMDLINE = b"console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait\n"


def config(text):
    return read_config(text.encode())


@pytest.mark.parametrize(
    ("text", "cards", "lines"),
    [
        ("", [JACK], [PWM]),
        ("board = waveshare-oled-hat", [], ["dtparam=spi=on"]),
        ("board = waveshare-2.42", [], ["dtparam=spi=on", PWM]),
        ("[buzzer]\npin = 18", [], ["dtoverlay=pwm,pin=18,func=2"]),
        ("[buzzer]\npin = 20", [], []),
        ("[buzzer]\ntype = active", [], []),
        ("[gpio]\nlibrary = lgpio", [], []),
        ("[speaker]\nenabled = true", [HDMI, JACK], []),
        ("[speaker]\nenabled = true", [JACK, USB], [PWM]),
        ("[speaker]\nenabled = true\ncard = hdmi", [JACK, HDMI], [PWM]),
    ],
)
def test_what_a_build_needs_at_boot(tmp_path, text, cards, lines):
    if cards:
        fit_cards(tmp_path, *cards)
    assert boot_lines(config(text), tmp_path) == [*lines, "dtparam=i2c_arm=on"]


def test_the_table_builds_knob_has_the_i2c_pins_so_that_bus_is_turned_off():
    assert boot_lines(config("board = table"))[-1] == "dtparam=i2c_arm=off"


@pytest.mark.parametrize("board", BOARDS)
def test_our_lines_go_last_replace_any_others_of_ours_and_come_out_clean(board):
    wanted = config_txt(STOCK, config(f"board = {board}"), None)
    assert wanted.startswith(STOCK)
    for other in BOARDS.values():
        before = config_txt(STOCK, other.config, None)
        assert config_txt(before, config(f"board = {board}"), None) == wanted
    assert without_our_lines(wanted) == STOCK
    assert without_our_lines(wanted + b"gpu_mem=16\n") == STOCK + b"\n[all]\ngpu_mem=16\n"
    in_notepad = wanted.replace(b"\n", b"\r\n")
    assert config_txt(in_notepad, config(f"board = {board}"), None) == in_notepad


@pytest.mark.parametrize("board", BOARDS)
def test_an_edit_of_cmdline_moves_nothing_so_a_torn_one_still_boots(board):
    edited = cmdline_txt(CMDLINE, config(f"board = {board}"))
    assert edited.index(b"console=tty1 root=PARTUUID=4e639091-02 rootwait") == 23
    assert edited.count(b"\n") == 1
    assert cmdline_txt(edited, config(f"board = {board}")) == edited
    assert (PICTURE.encode() in edited.split()) == (board == "television")
    assert (b"serial0" in edited) == (board not in ("table", "waveshare-2.42"))


@pytest.mark.parametrize(
    ("mode", "then"),
    [(f"{PICTURE}D", PICTURE), ("video=HDMI-A-1:800x480@60D", "video=HDMI-A-1:800x480@60D")],
    ids=["the forced one that has no sound", "the maker's own"],
)
def test_a_picture_size_that_is_there_already(mode, then):
    edited = cmdline_txt(f"{mode} ".encode() + CMDLINE, config("board = television"))
    assert edited.split() == [then.encode(), *CMDLINE.split()]


@pytest.fixture
def boot(tmp_path):
    (tmp_path / "config.txt").write_bytes(STOCK)
    (tmp_path / "cmdline.txt").write_bytes(CMDLINE)
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("named", ["", " Board = full  # mine\r\n"])
def test_naming_a_board_keeps_the_rest_of_a_config(boot, encoding, named):
    typed = f'{named}# Ours\r\n[seats]\r\nnames = ["Zoë", "$(x)"]'
    places.SYSTEM_CONFIG.write_bytes(typed.encode(encoding))
    files = plan("config", boot, "Waveshare OLED HAT")
    assert files["config"].decode().endswith('\n# Ours\n[seats]\nnames = ["Zoë", "$(x)"]')
    assert read_config(files["config"]).board == "waveshare-oled-hat"
    assert files["buses"] == b"I2C, SPI"
    with pytest.raises(LetterboxError, match=r"^--board: .* use one of: full, "):
        plan("board", boot, '"\n[x]')


def test_a_board_changed_by_hand_gets_its_buses_its_pins_and_its_own_values(boot):
    places.CARD_CONFIG.write_bytes(b"board = table\n" + plan("config", boot, "")["config"])
    files = plan("config", boot, "")
    assert b"dtparam=spi=on" in files["config.txt"]
    assert b"serial0" not in files["cmdline.txt"]
    assert b'#interface = "spi"' in files["config"]


def test_a_mistake_is_not_kept_as_good_and_the_boot_suits_the_last_good_config(boot, capsys):
    places.CARD_CONFIG.write_text("board = television\n[buzzer]\npin = 99")
    places.LAST_GOOD.write_text("board = table")
    files = plan("config", boot, "")
    assert ("config" in files, files["buses"]) == (False, b"SPI, PWM")
    assert "there is no GPIO99" in capsys.readouterr().out
