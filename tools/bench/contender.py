"""One contender's process. It only takes notes, so that working them out costs it nothing."""

import json
import os
import random
import signal
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import smbus2
from gpiozero import Device
from gpiozero.pins.mock import MockPWMPin

from tools.memory import cpu_seconds, resident_kb

READY_PIN = 17
LEAD_IN_HZ = 2349  # the first note of a turn
SHORT_GLASS_MS = 200
notes: dict[str, Any] = {"bus": [], "beeps": [], "presses": []}
televisions: list[Any] = []  # the daemon's link, if it has one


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
    time.sleep(3 if televisions else 1)
    if trial not in ("start", "still"):
        for _ in range(7):  # through the study and the deal
            press(0.05)
        time.sleep(1)
    notes["presses"].clear()
    pids = [tv.child.process.pid for tv in televisions]
    began, cpu, tv_cpu = time.monotonic(), time.process_time(), sum(map(cpu_seconds, pids))
    if trial == "presses":
        chance = random.Random(1)
        for _ in range(amount):
            press(chance.uniform(0.2, 0.3))
        time.sleep(0.3)
    elif trial == "turns":
        shorten_the_glass()
        press(0)
        time.sleep((amount + 0.5) * SHORT_GLASS_MS / 1000)
    elif trial == "starved":
        starve(pids[0], until=began + amount)
    else:
        time.sleep(amount)
    notes.update(began=began, ended=time.monotonic(), cpu=time.process_time() - cpu)
    notes.update(tv_cpu=sum(map(cpu_seconds, pids)) - tv_cpu, tv_kb=sum(map(resident_kb, pids)))
    print(json.dumps(notes | {"resident_kb": resident_kb()}), flush=True)
    os._exit(0)


def starve(pid: int, until: float) -> None:
    """Let it run for only a twentieth of the time."""
    while time.monotonic() < until:
        for sign, seconds in (signal.SIGSTOP, 0.095), (signal.SIGCONT, 0.005):
            os.kill(pid, sign)
            time.sleep(seconds)


def fit_television(root: Path, plain: bool) -> Path:
    """Gives the config."""
    from firmware.tv import link

    real = link.Tv
    if plain:
        link.COMMAND = sys.executable, "-m", "tools.bench.plain_tv"

    def on_the_stand_in(_: Path) -> link.Tv:
        televisions.append(real(root))
        return televisions[-1]  # type: ignore[no-any-return]

    setattr(link, "Tv", on_the_stand_in)  # noqa: B010
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    (config := root / "config.toml").write_text("[tv]\nenabled = true\n")
    return config


def shorten_the_glass() -> None:
    """Below what the settings allow, so that 200 turns do not take 17 minutes."""
    from letterbox.games.glass import Glass
    from letterbox.games.victory.rules import Victory

    def turned(game: Victory, now: int) -> Victory:
        return replace(game, glass=Glass(SHORT_GLASS_MS, now))

    setattr(Victory, "_turned", turned)  # noqa: B010


def main(who: str, trial: str, amount: str, hz: str, folder: str) -> None:
    os.environ.update(GPIOZERO_PIN_FACTORY="mock", GPIOZERO_MOCK_PIN_CLASS="mockpwmpin")
    TimedBus.hz = int(hz)
    setattr(smbus2, "SMBus", TimedBus)  # noqa: B010
    note_beeps()
    threading.Thread(target=drive, args=(trial, int(amount)), daemon=True).start()
    if who in ("stock", "bare"):
        from tools.bench import stock

        stock.main(LEAD_IN_HZ) if who == "stock" else stock.bare()
    else:
        from firmware import cli

        config = fit_television(Path(folder), who == "plain tv") if "tv" in who else os.devnull
        game = [
            "--game",
            "victory",
            "--set",
            "players=5",
            *["--set=glass=5"] * (trial == "starved"),
        ]
        cli.main(["run", "--config", str(config), "--state-dir", f"{folder}/state", *game])


if __name__ == "__main__":
    main(*sys.argv[1:])
