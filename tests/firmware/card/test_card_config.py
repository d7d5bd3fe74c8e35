"""Which config the box plays on, and what it does about a mistake on the card."""

import pytest

from firmware import places
from firmware.loop.systemd import Notifier
from letterbox.config.config_file import BadConfig
from letterbox.errors import LetterboxError

MISTAKE = "[buzzer]\npin = 17"


def lay_out(**texts):
    for place, text in texts.items():
        named = text if text is MISTAKE else f'[seats]\nnames = ["{text}"]'
        getattr(places, place).write_text(named)


@pytest.mark.parametrize(
    ("texts", "name"),
    [
        ({"CARD_CONFIG": "Card", "SYSTEM_CONFIG": "Etc", "LAST_GOOD": "Good"}, "Card"),
        ({"SYSTEM_CONFIG": "Etc", "LAST_GOOD": "Good"}, "Etc"),
        ({"LAST_GOOD": "Good"}, "Good"),
        ({"CARD_CONFIG": MISTAKE, "SYSTEM_CONFIG": "Etc", "LAST_GOOD": "Good"}, "Good"),
        ({"CARD_CONFIG": MISTAKE, "SYSTEM_CONFIG": "Etc"}, "Etc"),
    ],
)
def test_which_config_wins(texts, name):
    lay_out(**texts)
    config, _, mistake, _ = places.find_config(None)
    assert config.seats.names == (name,)
    assert ("GPIO17 is taken" in mistake) == (MISTAKE in texts.values())


@pytest.mark.parametrize(
    ("texts", "named"),
    [
        ({"CARD_CONFIG": MISTAKE}, "letterbox.toml"),
        ({"CARD_CONFIG": MISTAKE, "LAST_GOOD": MISTAKE}, "letterbox.toml"),
        ({"SYSTEM_CONFIG": MISTAKE, "LAST_GOOD": "Good"}, "no-config.toml"),
    ],
)
def test_with_no_good_config_to_go_back_to_the_pins_are_not_guessed(texts, named):
    lay_out(**texts)
    with pytest.raises(BadConfig, match=named):
        places.find_config(None)


def test_a_file_emptied_by_a_pulled_card_is_a_mistake_and_not_the_default_pins():
    lay_out(LAST_GOOD="Good")
    places.CARD_CONFIG.touch()
    assert places.load_config(None).seats.names == ("Good",)
    with pytest.raises(LetterboxError, match="is empty"):
        places.config_bytes(places.CARD_CONFIG)


@pytest.mark.parametrize("ending", [".txt", ".rtf"])
@pytest.mark.parametrize("real", ["CARD_CONFIG", "LAST_GOOD"])
def test_settings_saved_under_another_name_are_pointed_out(letterbox, real, ending):
    lay_out(**{real: "Real"})
    places.CARD_CONFIG.with_name(f"letterbox.toml{ending}").write_text("[seats]\nnames = [Twin]")
    found = places.find_config(None)
    assert (found.config.seats.names, found.news) == (("Real",), f"Rename letterbox.toml{ending}")
    assert f"an editor has added {ending} to its name" in letterbox("doctor")[1]


def test_a_file_that_is_asked_for_has_no_stand_in():
    lay_out(CARD_CONFIG=MISTAKE, LAST_GOOD="Good")
    with pytest.raises(BadConfig):
        places.find_config(places.CARD_CONFIG)


def test_the_box_starts_in_spite_of_a_mistake_and_says_so(letterbox, monkeypatch, caplog):
    def systemd(_, message):
        if message == "READY=1":
            raise KeyboardInterrupt

    lay_out(CARD_CONFIG=MISTAKE)
    places.LAST_GOOD.write_text("[display]\nbus = 99")
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Notifier, "send", systemd)
    assert letterbox("run")[0] == 130
    assert "GPIO17 is taken" in caplog.text
    assert f"the box plays on {places.LAST_GOOD}" in caplog.text


def test_the_doctor_names_the_config_in_force(letterbox):
    lay_out(CARD_CONFIG="Card", SYSTEM_CONFIG="Etc")
    wins = f"{places.CARD_CONFIG} is sound, and wins over {places.SYSTEM_CONFIG}"
    assert letterbox("doctor")[1].splitlines()[0].endswith(wins)
    lay_out(CARD_CONFIG=MISTAKE)
    line = letterbox("doctor")[1].splitlines()[0]
    assert (line[:4], line.endswith(f"plays on {places.SYSTEM_CONFIG}")) == ("FAIL", True)
