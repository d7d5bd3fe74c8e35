"""What guest/recorder.c saw on the wires: the panel's picture, and each line's ups and downs."""

import struct
from collections import defaultdict
from itertools import groupby, pairwise
from typing import NamedTuple

from firmware.sim.panel import MockPanel
from letterbox.config.builds import board_of

LED = 100  # the line by which the recorder tells of the Pi's own
REST_US = 15_000  # longer than any pitch's period, and shorter than any rest in a tune


class Tone(NamedTuple):
    hz: int
    ms: int


class Traffic:
    def __init__(self, file, config):
        self._file, self._read = file, 0
        self._levels = defaultdict(list)  # by pin: (µs, high)
        self._pitches = [(0, 0)]  # of the PWM chip: (µs, Hz)
        self.new_panel(config)

    def new_panel(self, config):
        self._catch_up()
        self.config, self._display = config, config.display
        self._panel = MockPanel(config.display, board_of(config).config.display.rotate)

    def picture(self):
        self._catch_up()
        return self._panel.picture()

    def blank_panel(self):
        """As when it loses its power."""
        self._catch_up()
        self._panel.unplug()
        self._panel.plug_in()

    def levels(self, pin):
        """Each level that the pin was set to, and when."""
        self._catch_up()
        return self._levels[pin]

    def flickers(self):
        """Whether the LED has just changed ten times in less time than five flashes take."""
        times = [at for at, _ in self.levels(LED)[-11:]]
        return len(times) == 11 and times[-1] - times[0] < 2_000_000

    def pitch(self):
        self._catch_up()
        return self._pitches[-1][1]

    def tones(self, pin):
        """Those of the PWM chip and those pulsed on the pin, in the order that they came."""
        pulsed = _pulsed(self.levels(pin))
        made = pairwise(self._pitches)
        notes = [(at, Tone(hz, round((end - at) / 1000))) for (at, hz), (end, _) in made if hz]
        return [tone for _, tone in sorted(pulsed + notes)]

    def _catch_up(self):
        with self._file.open("rb") as file:
            file.seek(self._read)
            data = file.read()
        at = 0
        while at + 3 <= len(data):
            kind, number = struct.unpack_from("<cH", data, at)
            end = at + 3 + (number if kind in b"IS" else 4)
            if end > len(data):
                break
            self._take(kind, number, data[at + 3 : end])
            at = end
        self._read += at

    def _take(self, kind, number, rest):
        if kind == b"I":
            self._panel.transfer(self._display.address, list(rest))
        elif kind == b"S":  # a line says what I2C says in its first byte: data or command
            _, is_data = self._levels[self._display.dc][-1]
            self._panel.transfer(self._display.address, [0x40 * is_data, *rest])
        elif kind == b"P":
            self._pitches.append((int.from_bytes(rest, "little"), number))
        else:
            high = {b"H": True, b"L": False}[kind]
            self._levels[number].append((int.from_bytes(rest, "little"), high))


def _pulsed(levels):
    """Each unbroken run of pulses, with its mean pitch: lgpio makes up for a late edge."""
    rises = [next(same)[0] for high, same in groupby(levels, lambda level: level[1]) if high]
    runs = []
    for rise in rises:
        if not runs or rise - runs[-1][-1] > REST_US:
            runs.append([])
        runs[-1].append(rise)
    return [(run[0], _tone(run)) for run in runs if len(run) > 1]


def _tone(rises):
    period = (rises[-1] - rises[0]) / (len(rises) - 1)
    return Tone(round(1e6 / period), round(period * len(rises) / 1000))
