"""One contender's process. It only takes notes, so that working them out costs it nothing."""

import json
import os
import random
import sys
import threading
import time
from dataclasses import replace
from typing import Any

import smbus2
from gpiozero import Device
from gpiozero.pins.mock import MockPWMPin

from firmware.tools.memory import resident_kb

READY_PIN = 17
LEAD_IN_HZ = 2349  # the first note of a turn
SHORT_GLASS_MS = 200
notes: dict[str, Any] = {"bus": [], "beeps": [], "presses": []}


class TimedBus:
    """Takes as long over each transfer as the wire would: nine clocks to a byte."""

    hz = 100_000

    def __init__(self, port: int) -> None:
        """Any bus will do."""

    def write_i2c_block_data(self, address: int, control: int, data: list[int]) -> None:
        self._transfer(bytes([control, *data]))

    def i2c_rdwr(self, message: Any) -> None:
        self._transfer(bytes(message))

    def close(self) -> None:
        """There is nothing to release."""

    def _transfer(self, message: bytes) -> None:
        time.sleep((len(message) + 1) * 9 / self.hz)
        notes["bus"].append((time.monotonic(), message.hex()))


def note_beeps() -> None:
    set_state = MockPWMPin._set_state

    def noted(pin: Any, value: float) -> None:
        if value and pin.frequency == LEAD_IN_HZ:
            notes["beeps"].append(time.monotonic())
        set_state(pin, value)

    MockPWMPin._set_state = noted


def press(after: float) -> None:
    """Noted at the time it was meant for, so that waiting for the interpreter counts too."""
    notes["presses"].append(time.monotonic() + after)
    time.sleep(after)
    pin = Device.pin_factory.pin(READY_PIN)
    pin.drive_low()
    time.sleep(0.04)
    pin.drive_high()


def drive(trial: str, amount: int) -> None:
    while sum(len(message) for _, message in notes["bus"]) < 2048:
        time.sleep(0.05)
    time.sleep(1)
    if trial not in ("start", "still"):
        for _ in range(7):  # through the study and the deal
            press(0.05)
        time.sleep(1)
    notes["presses"].clear()
    began, cpu = time.monotonic(), time.process_time()
    if trial == "presses":
        chance = random.Random(1)
        for _ in range(amount):
            press(chance.uniform(0.2, 0.3))
        time.sleep(0.3)
    elif trial == "turns":
        shorten_the_glass()
        press(0)
        time.sleep((amount + 0.5) * SHORT_GLASS_MS / 1000)
    else:
        time.sleep(amount)
    notes.update(began=began, ended=time.monotonic(), cpu=time.process_time() - cpu)
    print(json.dumps(notes | {"resident_kb": resident_kb()}), flush=True)
    os._exit(0)


def shorten_the_glass() -> None:
    """Below what the settings allow, so that 200 turns do not take 17 minutes."""
    from letterbox.games.glass import Glass
    from letterbox.games.victory import Victory

    def turned(game: Victory, now: int) -> Victory:
        return replace(game, glass=Glass(SHORT_GLASS_MS, now))

    setattr(Victory, "_turned", turned)  # noqa: B010


def main(who: str, trial: str, amount: str, hz: str, folder: str) -> None:
    os.environ.update(GPIOZERO_PIN_FACTORY="mock", GPIOZERO_MOCK_PIN_CLASS="mockpwmpin")
    TimedBus.hz = int(hz)
    setattr(smbus2, "SMBus", TimedBus)  # noqa: B010
    note_beeps()
    threading.Thread(target=drive, args=(trial, int(amount)), daemon=True).start()
    if who == "stock":
        from firmware.tools.bench import stock

        stock.main(LEAD_IN_HZ)
    else:
        from firmware import cli

        game = ["--game", "victory", "--set", "players=5"]
        cli.main(["run", "--config", os.devnull, "--state-dir", folder, *game])


if __name__ == "__main__":
    main(*sys.argv[1:])
