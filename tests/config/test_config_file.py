import pytest

from letterbox.config.builds import LIMIT, Config
from letterbox.config.config_file import BadConfig, read_config

CLEAN = """\
format = 1
[buttons]
ready = 17   # green
seats = [5, 6]
[buzzer]
type = "active-low"
[display]
type = "sh1106"
address = 0x3D
[speaker]
enabled = true
[seats]
names = ["Zoë", "D'Arcy #1"]
"""


def test_the_defaults_are_the_full_build():
    config = read_config(b"")
    assert config == Config()
    assert [pin for _, pin in config.pins()] == [
        *(2, 3),
        *(17, 27, 22),
        *(5, 6, 13, 16, 23, 4),
        *(26, 24, 25, 10, 9, 11),
        12,
    ]


def test_every_section_is_read():
    config = read_config(CLEAN.encode())
    assert (config.buttons.seats, config.buzzer.type) == ((5, 6), "active-low")
    assert (config.display.type, config.display.address) == ("sh1106", 0x3D)
    assert config.speaker.enabled
    assert config.seats.names == ("Zoë", "D'Arcy #1")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_notepads_encodings(encoding):
    assert read_config(CLEAN.replace("\n", "\r\n").encode(encoding)) == read_config(CLEAN.encode())


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *[("17", pin) for pin in ('"GPIO17"', "GPIO17", "BOARD11", '"board 11"', "'bcm17'", "017")],
        *[("0x3D", address) for address in ('"0x3d"', "0X3D", "61")],
        ("[5, 6]", "[\n  GPIO5,  # red\n  'BOARD31',\n]"),
        ("[buttons]", "  [ Buttons ]  # mine"),
        ("ready =", "\tREADY\xa0=\xa0"),
        ('"sh1106"', "SH1106"),
        ('"active-low"', '" Active Low "'),
        ("true", "True"),
        ('"Zoë"', "“Zoë”"),
        ('"Zoë"', '" Zoe\u0308 "'),
        ('"Zoë"', "Zoë"),
    ],
)
def test_other_ways_of_typing_the_same(clean, typed):
    assert read_config(CLEAN.replace(clean, typed).encode()) == read_config(CLEAN.encode())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[buttons]\nredy = 17", r"\[buttons\] has no key 'redy'; did you mean ready"),
        ("[butons]", "did you mean buttons"),
        ("ready = 17", r"put it under \[buttons\]"),
        ("[buttons]\nready = 27", "buttons.time: GPIO27 is taken by buttons.ready; move it"),
        ("[buzzer]\npin = BOARD3", "buzzer.pin: GPIO2 is taken by the I2C bus"),
        ("[display]\ninterface = spi", r"lamps.seats \(seat 2\).* list fewer lamps"),
        ("[buttons]\nready = 40", "for header pin 40 write BOARD40"),
        ("[buttons]\nready = BOARD1", "header pin 1 is not a GPIO"),
        ("[buttons]\nready = true", "is not a pin"),
        ("[lamps]\nseats = 26", "must be a list"),
        ("[lamps]\nseats = [7,8,9,10,11,14,15]", "6 or fewer"),
        ("[display]\naddress = 0x78", "use 0x3C or 0x3D"),
        *[
            (f"[display]\ntype = {chip}", "is not a supported panel; use one of: ssd1306, sh1106, ")
            for chip in ("ssd1305", "SH1107", "ssd1327", "st7789", "ssd1315")
        ],
        ("[display]\ntype = ssd1106", "did you mean sh1106"),
        ("[display]\ntype = sd1309", "did you mean ssd1309"),
        ("board = waveshare-hat", "board: .* use one of: full, .*waveshare-oled-hat"),
        ("bord = full", "did you mean board"),
        ("[gpio]\nboard = full", r"put it at the top, before any \[section\]"),
        ("[board]\nname = full", "board: it cannot be"),
        ("[buttons]\nmenu = [22, 17]", "buttons.menu: GPIO17 is taken by buttons.ready"),
        ("[buttons]\ntilt = 12", "buzzer.pin: GPIO12 is taken by buttons.tilt"),
        ("[knob]\npins = [20]", "a knob has two pins"),
        ("[knob]\npins = [20, 20]", "GPIO20 is listed twice"),
        ("[speaker]\ncard = 'x,DEV=1'", "is not a card's name"),
        ("[gpio]\nlibrary = lgpoi", "did you mean lgpio"),
        ("[seats]\nnames = [[]]", "is not a name"),
        ("[buttons]\nready = 17\nReady = 18", "line 3: this is set twice"),
        (
            "[tv]\n[seats]\n [ TV ] # mine\nenabled = true",
            r"line 3: the heading \[tv\] is given twice",
        ),
        (
            "{\\rtf1\\ansi\\ansicpg1252\n\\f0 board = table\\\n}",
            r"rich text \(RTF\); save it as plain",
        ),
        ("[buttons]\n\nready 17", "line 3: "),
        ('[seats]\nnames = ["Ann]', "line 2: "),
        ("format = 2", "upgrade"),
        ("a = " + "[\n" * 5000, "nested too deep"),
        ("a." * 5000 + "a = 1", "line 1: too long"),
        ("#" * 3000 + "\n" + "a." * 5000 + "a = 1", "line 2: too long"),
        ("#" * (LIMIT + 1), "larger than 64 KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_config_gets_its_file_place_and_cure(text, message):
    with pytest.raises(BadConfig, match=f"^box.toml.*{message}"):
        read_config(text.encode(), "box.toml")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[seats]\nnames = [”Gran”, ”Tom”]", "line 2: a text begins with a closing quote"),
        ("[seats]\nnames = Gran, Tom", "line 2: a list needs square brackets"),
        ('[seats]\nnames = "Gran", "Tom"', "line 2: a list needs square brackets"),
        ("[lamps]\nseats = 26, 24", "line 2: a list needs square brackets"),
        ('[seats]\nnames = ["Gran" "Tom"]', "line 2: a comma is missing"),
        ("[seats]\nnames = [“Gran” “Tom”]", "line 2: a comma is missing"),
        ('[seats]\nnames = [\n  "Gran"\n  "Tom"\n]', "line 4: the list lacks a comma"),
        ("[seats]\nnames = [\n  Gran  # 1\n\n  Tom\n]", "line 5: the list lacks a comma"),
        ("[seats]\nnames = [« Gran » « Tom »]", "line 2: the list lacks a comma"),
        ('[seats]\nnames = ["Gran", "Tom"\n', "line 2: the list lacks .* its closing ]"),
        ('[seats]\nnames = ["Gran"; "Tom"]', "line 2: semicolons do not part a list"),
        ("[seats]\nnames = [Gran; Tom; Ann]", "seats.names: semicolons do not part a list"),
        ('[seats]\nnames = ["Ann", Gran;Tom]', "seats.names: semicolons do not part a list"),
    ],
)
def test_a_slip_in_a_list_is_named(typed, cause):
    with pytest.raises(BadConfig, match=cause):
        read_config(typed.encode())


@pytest.mark.parametrize(
    "marks",
    ["«»", "»«", "«\xa0\xa0»", "\u2039\u203a", "\u201a\u2018", "\u2019\u2019", "``", "「」"],
)
def test_names_in_any_quote_marks_are_the_names(marks):
    left, right = marks[: len(marks) // 2], marks[len(marks) // 2 :]
    typed = f"[seats]\nnames = [{left}Gran{right}, {left}Tom, Jr{right}]"
    assert read_config(typed.encode()).seats.names == ("Gran", "Tom, Jr")


def test_a_name_in_quotes_may_hold_a_semicolon():
    assert read_config(b'[seats]\nnames = [" Tom  ;)"]').seats.names == ("Tom ;)",)
