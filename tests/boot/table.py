"""The guest as a family meets it: buttons to press, and a panel, lamps and a buzzer to watch."""

import json
import time
from pathlib import Path

from letterbox.box.buttons import MENU, READY, TIME, button_pins
from letterbox.box.tunes import tune
from letterbox.formats.config import Config
from letterbox.games.cues import Cue
from tests.boot.traffic import tones
from tests.helpers import spells

WIRING = Config()
HEADER = "/sys/devices/platform/gpio-sim.1"
CHATTER = Path(__file__).with_name("chatter.py")
PATIENCE_SECONDS = 120
TAP_SECONDS = 0.1
STEADY_MS = 200
OPENING_PASSES = 4  # three players study the card, and all fit their pieces
OPENING_READIES = 2
STATE = "/var/lib/letterbox"


def until(happened, seconds=PATIENCE_SECONDS, pause=0.05):
    """Whether it happened in time. The guest's clock is real, and cannot be advanced."""
    end = time.monotonic() + seconds
    while not happened():
        if time.monotonic() > end:
            return False
        time.sleep(pause)
    return True


class Table:
    def __init__(self, machine):
        self.machine = machine
        self._old_tones = 0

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
        self.machine.agent.write("/run/chatter.py", CHATTER.read_text())
        pin = button_pins(WIRING.buttons)[button]
        self.machine.run(f"python3 /run/chatter.py {self._line(pin, 'pull')} {taps}")

    def connect_panel(self, connected):
        self.machine.agent.write("/sys/module/recorder/parameters/plugged", str(int(connected)))

    def start_victory(self):
        """From the first screen to the turns of a game for three, with Yellow's glass running."""
        self.tap(1, 2, 3, MENU, *[READY] * 4, TIME, *[READY] * 6)  # TIME turns down the tips
        assert self.reads("Turn 1", "Yellow")
        assert until(lambda: self.saved_passes() == OPENING_PASSES)

    def saved_passes(self):
        """By the older of the two heads, so that the whole of a save has been made."""
        heads = (self.machine.agent.read(f"{STATE}/{name}.json") for name in ("save", "spare"))
        match = min(map(json.loads, heads), key=lambda head: head["body"]["serial"])["body"][
            "match"
        ]
        return match and match["steps"][1] - OPENING_READIES

    def reads(self, *texts, seconds=PATIENCE_SECONDS):
        """Whether the panel comes to show all of these at once. Its picture is kept."""

        def showing():
            picture = self.machine.traffic.picture()
            return all(spells(picture, text) for text in texts)

        shown = until(showing, seconds, pause=0.25)  # reading takes CPU that the guest needs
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
        """Whether the buzzer comes to rest low, having played this tune since it last did.

        Only the longer notes are compared, and loosely: a busy emulator plays flat.
        """
        wanted = [note for note in tune(Cue(sound, seat)) if note.hz and note.ms >= STEADY_MS]
        assert wanted

        def played():
            new = self.tones()[self._old_tones :]
            heard = [tone for tone in new if tone.ms >= 0.8 * STEADY_MS][-len(wanted) :]
            return len(heard) == len(wanted) and all(
                0.5 < tone.hz / note.hz < 1.1 and 0.75 < tone.ms / note.ms < 1.25
                for tone, note in zip(heard, wanted, strict=True)
            )

        return until(played, 10, pause=1) and self.quiet()

    def quiet(self):
        """Whether the buzzer's line comes to stay low, by the probe and by the chip itself."""

        def rests():
            levels = self.machine.traffic.levels(WIRING.buzzer.pin)
            pulses = sum(high for _, high in levels)
            time.sleep(0.5)
            later = self.machine.traffic.levels(WIRING.buzzer.pin)
            return sum(high for _, high in later) == pulses and not self.high(WIRING.buzzer.pin)

        rested = until(rests, 10)
        self._old_tones = len(self.tones())
        return rested

    @staticmethod
    def _line(pin, fact):
        return f"{HEADER}/gpiochip1/sim_gpio{pin}/{fact}"
