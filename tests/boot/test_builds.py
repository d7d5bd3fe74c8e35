"""The sandbox lets through the devices of the other builds too."""

from array import array

from letterbox.config.config_file import read_config
from letterbox.controls import MENU, READY
from tests.boot.table import Table, until
from tests.install.guest import CONFIG_TXT

WAV_HEADER = 44
STICK_RIGHT = 26


def test_setup_turns_the_box_into_a_waveshare_hat(pi, table):
    table.connect_panel(False)  # so that the picture can come only over SPI
    pi.run("systemctl stop letterbox")
    table.rewire(read_config(b"board = waveshare-oled-hat"))
    driven = len(pi.traffic.levels(STICK_RIGHT))
    assert "A reboot is needed" in pi.run(
        "/opt/letterbox/current/setup.sh --board waveshare-oled-hat"
    )
    lines = pi.run(f"cat {CONFIG_TXT}").splitlines()
    assert ("dtparam=spi=on" in lines, "=pwm" in "".join(lines)) == (True, False)
    assert table.reads("Choose a game")
    table.tap(MENU, READY, READY, READY)
    assert table.reads("No tips")
    assert len(pi.traffic.levels(STICK_RIGHT)) == driven


def test_the_speaker_is_on_the_usb_card_and_not_on_card_0(switched_on, installed, tmp_path):
    def loudest(card):
        sound = (tmp_path / f"{card}.wav").read_bytes()[WAV_HEADER:]
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0)

    with switched_on(installed.card, tmp_path, speaker=True) as pi:
        table = Table(pi)
        assert table.reads("Choose a game")
        pi.settle()
        assert "USB-Audio" not in pi.run("head -1 /proc/asound/cards")
        table.configure("[speaker]\nenabled = true\n")
        table.start_victory()
        assert until(lambda: table.tap(READY) or loudest("usb") > 2000)
        assert loudest("built-in") == 0
        assert "no speaker" not in pi.journal()

        pi.run("systemctl stop letterbox")
        pi.run("echo 'card = AudioPCI' >>/etc/letterbox/config.toml")
        assert "was played on the card AudioPCI" in pi.attempt("letterbox doctor").stdout
        assert loudest("built-in") > 10_000
