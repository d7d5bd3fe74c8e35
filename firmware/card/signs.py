"""Showing a step on all that the box has, while the box itself is not running."""

from contextlib import ExitStack, suppress
from pathlib import Path

from firmware.clock import Clock
from firmware.pins import gpio, pwm
from firmware.pins.outputs import Buzzer, Claims, LampPins
from firmware.speaker.cards import i2s_is_on
from letterbox.config.builds import Config
from letterbox.config.pins import I2S_PINS
from letterbox.errors import LetterboxError
from letterbox.games.cues import Cue, Sound
from letterbox.games.seats import MOST_SEATS, first_seats

TROUBLE = 0
VOLUME = 2


class Signs:
    """A part that is not there is passed over. So is one whose library apt has yet to bring."""

    def __init__(self, config: Config, root: Path = Path("/")) -> None:
        self._config, self._root = config, root
        self._panel = ExitStack()
        self._claims: Claims | None = None
        with suppress(LetterboxError):
            claims = Claims(gpio.pin_factory(config.gpio.chip, config.gpio.library))
            self._lamps = LampPins(config.lamps, claims, I2S_PINS if i2s_is_on(root) else ())
            self._buzzer = Buzzer(config.buzzer, claims, _tone_pins(config) or claims.factory)
            self._claims = claims

    def show(self, step: int, words: str, clock: Clock) -> None:
        """A lamp for each step so far, and a note that rises. Trouble has all, and low notes."""
        if self._claims:
            self._lamps.light(first_seats(MOST_SEATS if step == TROUBLE else step))
        self.write(words)
        if self._claims:
            cue = Cue(Sound.FORFEIT) if step == TROUBLE else Cue(Sound.TURN, step)
            self._buzzer.play(cue, clock())

    def sound(self, now: int) -> int | None:
        """Says when to be called again."""
        return self._buzzer.sound(now, VOLUME) if self._claims else None

    def write(self, words: str) -> None:
        if self._config.display.fitted and self._claims:
            with suppress(ImportError):
                self._write_on_the_panel(words, self._claims)
        if self._config.tv.enabled:
            with suppress(ImportError):
                from firmware.tv.notice import leave_notice

                leave_notice("Letterbox", words, self._root)

    def close(self) -> None:
        """The words stay."""
        self._panel.close()
        if self._claims:
            self._buzzer.hush()
            self._lamps.light(())
            self._claims.release()

    def _write_on_the_panel(self, words: str, claims: Claims) -> None:
        from firmware.oled.bus import open_bus
        from firmware.oled.notice import leave_notice

        self._panel.close()
        panel = leave_notice(words, self._config.panel, lambda at: open_bus(at, claims.factory))
        if panel:
            self._panel.callback(panel.close)


def _tone_pins(config: Config) -> object:
    with suppress(LetterboxError):  # with no lgpio, the buzzer alone is left out
        return pwm.tone_pins(config)[0]
    return None
