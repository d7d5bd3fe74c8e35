"""The guest as a family meets it: buttons to press, and a panel, lamps and a buzzer to watch."""

import time
from pathlib import Path

from letterbox.box.buttons import MENU, READY, button_pins
from letterbox.box.tunes import tune
from letterbox.formats.config import Config
from letterbox.formats.save import read_save
from letterbox.games.cues import Cue
from tests.boot.traffic import tones
from tests.helpers import spells

WIRING = Config()
HEADER = "/sys/devices/platform/gpio-sim.1"
PATIENCE_SECONDS = 120
TAP_SECONDS = 0.1
STEADY_MS = 200


def until(happened, seconds=PATIENCE_SECONDS):
    """Whether it happened in time. The guest's clock is real, and cannot be advanced."""
    end = time.monotonic() + seconds
    while not happened():
        if time.monotonic() > end:
            return False
        time.sleep(0.05)
    return True


class Table:
    def __init__(self, machine):
        self.machine = machine

    def push(self, button, down):
        pin = button_pins(WIRING.buttons)[button]
        self.machine.agent.write(self._line(pin, "pull"), "pull-down" if down else "pull-up")

    def tap(self, *buttons):
        for button in buttons:
            for down in (True, False):
                self.push(button, down)
                time.sleep(TAP_SECONDS)

    def rattle(self, button, taps):
        """Tap a switch that chatters. The agent is too slow for that, so a script does it."""
        self.machine.agent.write(
            "/run/chatter.py", Path(__file__).with_name("chatter.py").read_text()
        )
        pin = button_pins(WIRING.buttons)[button]
        self.machine.run(f"python3 /run/chatter.py {self._line(pin, 'pull')} {taps}")

    def start_victory(self):
        """From the first screen to the turns of a game for three, with Yellow's glass running."""
        self.tap(1, 2, 3, MENU, *[READY] * 10)
        assert self.reads("Turn 1", "Yellow")

    def saved_passes(self, copy="save.json"):
        save = read_save(self.machine.agent.read(f"/var/lib/letterbox/{copy}"))
        return sum(command.verb == "pass" for _, command in save.match.lines)

    def reads(self, *texts, seconds=PATIENCE_SECONDS):
        """Whether the panel comes to show all of these at once. Its picture is kept."""

        def showing():
            picture = self.machine.traffic.picture()
            return all(spells(picture, text) for text in texts)

        shown = until(showing, seconds)
        self.machine.traffic.picture().save(self.machine.folder / "panel.png")
        return shown

    def high(self, pin):
        return self.machine.agent.read(self._line(pin, "value")) == b"1\n"

    def lamps(self):
        return tuple(seat for seat, pin in enumerate(WIRING.lamps.seats, 1) if self.high(pin))

    def left_low(self):
        """Whether the buzzer and every lamp were last set low. The guest need not be on."""
        pins = WIRING.buzzer.pin, *WIRING.lamps.seats
        return not any(high for pin in pins for _, high in self.machine.traffic.levels(pin)[-1:])

    def lit(self, *seats):
        """Whether these lamps, and no others, come to be lit."""
        return until(lambda: self.lamps() == seats)

    def tones(self):
        return tones(self.machine.traffic.levels(WIRING.buzzer.pin))

    def sounds(self, sound, seat=0):
        """Whether the buzzer comes to rest low, with this tune as the last that it played.

        Only the longer notes are compared, and loosely: an emulator's timing is ragged.
        """
        wanted = [note for note in tune(Cue(sound, seat)) if note.hz and note.ms >= STEADY_MS]
        assert wanted

        def played():
            heard = [tone for tone in self.tones() if tone.ms >= 0.8 * STEADY_MS][-len(wanted) :]
            return len(heard) == len(wanted) and all(
                abs(tone.hz / note.hz - 1) < 0.06 and abs(tone.ms / note.ms - 1) < 0.25
                for tone, note in zip(heard, wanted, strict=True)
            )

        return until(played, 10) and self.quiet()

    def quiet(self):
        """Whether the buzzer's line comes to stay low, by the probe and by the chip itself."""

        def rests():
            levels = self.machine.traffic.levels(WIRING.buzzer.pin)
            pulses = sum(high for _, high in levels)
            time.sleep(0.5)
            later = self.machine.traffic.levels(WIRING.buzzer.pin)
            return sum(high for _, high in later) == pulses and not self.high(WIRING.buzzer.pin)

        return until(rests, 10)

    @staticmethod
    def _line(pin, fact):
        return f"{HEADER}/gpiochip1/sim_gpio{pin}/{fact}"
