"""The real pin factories and python-periphery, on stand-ins for the kernel's GPIO and PWM chips."""

import errno
import fcntl
import os
import queue
import struct
import sys
import threading
import time

import pytest

if sys.platform != "linux":
    pytest.skip("these are Linux's", allow_module_level=True)

from gpiozero import OutputDevice
from gpiozero.pins import local

from firmware import real_world
from firmware.pins import gpio, pwm
from firmware.pins.kernel_pins import KernelPins
from firmware.pins.outputs import Buzzer, Claims
from firmware.pins.pwm_pins import Exported, PwmPins
from firmware.pins.switches import ButtonPins
from letterbox.config.builds import Buttons, Config
from letterbox.config.config_file import read_config
from letterbox.controls import READY, TIME
from letterbox.games.cues import Cue, Sound

# From the kernel's gpio.h.
GET_LINE, GET_VALUES, SET_VALUES = 0xC250B407, 0xC010B40E, 0xC010B40F
INPUT, OUTPUT, BOTH_EDGES, PULL_UP, PULL_DOWN, BY_THE_DATE = 0x4, 0x8, 0x30, 0x100, 0x200, 0x800


class Chip:
    def __init__(self):
        self.flags, self.high, self.busy = {}, {}, set()
        self._pins, self._events = {}, {}

    def ioctl(self, file, request, data):
        if request == GET_LINE:
            pin, flags = data.offsets[0], data.config.flags
            if pin in self.busy:
                raise OSError(errno.EBUSY, "Device or resource busy")
            data.fd, self._events[pin] = os.pipe()
            self._pins[data.fd], self.flags[pin] = pin, flags
            self.high[pin] = bool(flags & PULL_UP or data.config.attrs[0].attr.data.values)
        elif request == GET_VALUES:
            data.bits = self.high[self._pins[file]]
        elif request == SET_VALUES:
            self.high[self._pins[file]] = bool(data.bits)

    def edge(self, pin, high, ms):
        self.high[pin] = high
        os.write(self._events[pin], struct.pack("QI36x", int(ms * 1e6), 2 - high))


class Moves(queue.SimpleQueue):
    def __init__(self):
        self.rung = threading.Event()
        self.ring = self.rung.set


@pytest.fixture(autouse=True)
def _a_pi_4(monkeypatch):
    monkeypatch.setattr(local, "get_pi_revision", lambda: 0xC03111)
    monkeypatch.setattr(local.LocalPiFactory, "pins", {})


@pytest.fixture
def chip(monkeypatch):
    chip = Chip()
    monkeypatch.setattr(fcntl, "ioctl", chip.ioctl)
    return chip


@pytest.fixture
def claims(chip):
    claims = Claims(KernelPins(os.devnull))
    yield claims
    claims.release()


def test_edges_come_in_the_order_of_their_stamps(chip, claims):
    moves = Moves()
    buttons = ButtonPins(Buttons(), claims, moves)
    assert chip.flags[17] == INPUT | BOTH_EDGES | PULL_UP | BY_THE_DATE
    with claims.factory._lock:  # so that they are all waiting when the thread looks
        for pin, high, ms in ((17, False, 5), (17, True, 90), (27, False, 3), (27, True, 50)):
            chip.edge(pin, high, ms)
        chip.edge(22, False, 60)
        chip.edge(22, True, 60.9)
    heard = [moves.get(timeout=30)[1:4] for _ in range(4)]
    assert [each for each in heard if not each[1]] == [(TIME, False, 50), (READY, False, 90)]
    assert [each for each in heard if each[1]] == [(TIME, True, 3), (READY, True, 5)]
    assert (moves.empty(), buttons.down_at_start) == (True, [])


@pytest.mark.parametrize(
    "later", [0.0011, 86_400, -86_400], ids=["1 ms", "a jump on", "a jump back"]
)
def test_a_closing_is_timed_by_the_clock_that_stamped_it(chip, claims, monkeypatch, later):
    moves, date = Moves(), [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: date[0])
    buttons = ButtonPins(Buttons(), claims, moves)
    chip.edge(17, False, 1000 * date[0])
    moves.rung.wait(30)
    date[0] += 0.0009
    assert (buttons.confirm(), moves.empty()) == (True, True)
    date[0] += later
    assert (buttons.confirm(), moves.get_nowait()[1:3]) == (False, (READY, True))


def test_the_loop_sleeps_out_only_what_is_left_of_a_spike(chip, claims, monkeypatch):
    moves, date, naps = Moves(), [1_800_000_000.0], []
    monkeypatch.setattr(time, "time", lambda: date[0])
    monkeypatch.setattr(time, "sleep", naps.append)
    buttons = ButtonPins(Buttons(), claims, moves)
    buttons.wait_out_a_spike()
    chip.edge(17, False, 1000 * date[0])
    moves.rung.wait(30)
    for later in (0.0003, 0.001, -86_400):
        date[0] += later
        buttons.wait_out_a_spike()
    assert naps == [pytest.approx(0.0007, abs=1e-6)]


def test_a_seat_whose_line_the_kernel_holds_is_left_out(chip, claims):
    chip.busy = {4}
    ButtonPins(Buttons(), claims, Moves())
    assert claims.left_out == {4: "Seat 6"}


@pytest.mark.parametrize(("active_high", "pull"), [(True, PULL_DOWN), (False, PULL_UP)])
def test_an_output_starts_off_and_is_left_pulled_off(chip, claims, active_high, pull):
    device = claims.claim(OutputDevice, 12, "", active_high=active_high)
    assert (chip.flags[12], chip.high[12]) == (OUTPUT, not active_high)
    device.on()
    assert chip.high[12] == active_high
    device.off()
    claims.release()
    assert chip.flags[12] == INPUT | pull


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """A channel's files, with the kernel's one rule. Gives the tone that they make."""
    files = {"period": 1_000_000, "duty_cycle": 900_000, "enable": 1}
    for name in files:
        (tmp_path / name).touch()

    def write(pwm, name, value):
        files[name] = int(value)
        if files["duty_cycle"] > files["period"]:
            raise OSError(errno.EINVAL, "Invalid argument")

    def tone():
        period, duty, on = files.values()
        return (round(1e9 / period), round(duty / period, 2)) if on and duty else None

    monkeypatch.setattr(Exported, "_open", lambda pwm, *_: setattr(pwm, "_path", tmp_path))
    monkeypatch.setattr(Exported, "_read_channel_attr", lambda pwm, name: str(files[name]))
    monkeypatch.setattr(Exported, "_write_channel_attr", write)
    return tone


def test_hardware_pwm_plays_a_tune_and_claims_no_line(chip, claims, channel):
    pins = PwmPins(pwm.Channel(0, 0))
    assert channel() == (1000, 0.9)  # it may be another box's, until the buttons are ours
    buzzer = Buzzer(Config().buzzer, claims, pins)
    assert channel() is None
    tones, now = [], 0
    buzzer.play(Cue(Sound.TIME), now)
    while (now := buzzer.sound(now, volume=3)) is not None:
        tones.append(channel())
    assert tones[:3] == [(3520, 0.5), None, (880, 0.5)]
    assert channel() is None
    buzzer.play(Cue(Sound.FORFEIT), 9000)
    buzzer.sound(9000, volume=3)
    buzzer.play(Cue(Sound.TIME), 9010)  # a period shorter than the last note's pulse
    buzzer.sound(9010, volume=1)
    assert channel() == (3520, 0.03)
    claims.release()
    assert (channel(), chip.flags) == (None, {})


@pytest.mark.parametrize(
    ("pin", "overlay", "devices", "channel"),
    [
        (12, 12, {"2020c000": 0}, (0, 0)),
        (19, 19, {"fe20c000": 0}, (0, 1)),
        (12, 12, {"1f0009c000": 0, "1f00098000": 2}, (2, 0)),
        (18, 18, {"1f00098000": 0}, (0, 2)),
        (12, 12, {"1f0009c000": 0}, None),  # only the fan's, before the reboot
        (18, 12, {"3f20c000": 0}, None),
        (20, 12, {"3f20c000": 0}, None),
    ],
)
def test_the_pwm_chip_is_found_by_its_device(tmp_path, pin, overlay, devices, channel):
    (tmp_path / "boot/firmware").mkdir(parents=True)
    (tmp_path / "boot/firmware/config.txt").write_text(f"[all]\r\n{pwm.overlay(overlay)}\r\n")
    for name, chip in devices.items():
        (tmp_path / f"sys/bus/platform/devices/{name}.pwm/pwm/pwmchip{chip}").mkdir(parents=True)
    assert pwm.channel_of(pin, tmp_path) == channel


@pytest.mark.parametrize(
    ("text", "late", "libraries", "words"),
    [
        ("", 3, ["periphery"], "edge events, and hardware PWM"),
        ("", 999, ["periphery", "lgpio"], "edge events, and lgpio"),
        ("[buzzer]\npin = 20", 0, ["periphery", "lgpio"], "edge events, and lgpio"),
        ("[buzzer]\ntype = active", 0, ["periphery"], "edge events"),
        ("[gpio]\nlibrary = lgpio", 0, ["lgpio"], "lgpio, as the config asks"),
    ],
)
def test_lgpio_is_loaded_only_where_nothing_else_will_do(
    channel, monkeypatch, text, late, libraries, words
):
    loaded, naps = [], []

    def channel_of(pin):
        if len(naps) < late:
            raise gpio.NotYet("the PWM chip has no driver")
        return pwm.Channel(0, 0) if pin == 12 else None

    monkeypatch.setattr(time, "sleep", naps.append)
    monkeypatch.setattr(pwm, "channel_of", channel_of)
    monkeypatch.setattr(gpio, "pin_factory", lambda chip, library: loaded.append(library))
    assert words in real_world.real_world(read_config(text.encode()))[1]
    assert loaded == libraries
