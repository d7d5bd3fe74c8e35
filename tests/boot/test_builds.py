"""The sandbox lets through the devices of the other builds too."""

from array import array

from letterbox.box.buttons import READY
from tests.boot.table import Table, until

WAV_HEADER = 44


def configure(pi, text):
    pi.run("systemctl stop letterbox")
    pi.agent.write("/etc/letterbox/config.toml", text)
    pi.traffic.blank_panel()
    pi.run("systemctl start letterbox")


def test_an_spi_panel(pi, table):
    table.connect_panel(False)  # so that the picture can come only over SPI
    configure(pi, '[display]\ninterface = "spi"\n[lamps]\nseats = [26]\n')
    assert table.reads("Choose a game")
    table.start_victory()


def test_a_speaker(switched_on, installed, tmp_path):
    def loudest():
        sound = (tmp_path / "speaker.wav").read_bytes()[WAV_HEADER:]
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0)

    with switched_on(installed.card, tmp_path, speaker=True) as pi:
        table = Table(pi)
        assert table.reads("Choose a game")
        configure(pi, "[speaker]\nenabled = true\n")
        assert loudest() == 0
        table.start_victory()
        assert until(lambda: table.tap(READY) or loudest() > 10_000)
        assert pi.journal() == ""
