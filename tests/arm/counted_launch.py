"""`letterbox run` as the service starts it, on mock pins and a bus that does nothing."""

import gc
import os
import sys

from marks import mark

PANEL_ON, MENU_PIN = 0xAF, 22


class NoBus:
    """It marks each picture as the panel is switched on, and ends when MENU has been answered."""

    lit = ready = False

    def __init__(self, port):
        pass

    def write_i2c_block_data(self, address, control, command):
        if command[-1] != PANEL_ON:
            return
        if not NoBus.lit:
            NoBus.lit = True
            mark("lit")
        if "firmware.daemon" in sys.modules and not NoBus.ready:
            NoBus.ready = True
            mark("menu")
            pin = sys.modules["gpiozero"].Device.pin_factory.pin(MENU_PIN)
            pin.drive_low()

    def i2c_rdwr(self, message):
        if NoBus.ready and message.len != 129:  # a whole strip is only the panel's refresh
            os._exit(0)  # it has answered

    def close(self):
        pass


def launch(folder):
    from firmware.cli import main, no_collecting

    with no_collecting():
        import smbus2
    smbus2.SMBus = NoBus
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    main(["run", "--config", "systemd/config.toml", "--state-dir", f"{folder}/365"])


def a_year(folder):
    """365 past games, and one that has just ended."""
    from pathlib import Path

    from firmware.sim.rig import READY, TIME, Config, Rig
    from tools.bench.past_games import PastGames

    rig = Rig(Config(), PastGames(Path(folder), 365).folder)
    rig.start("victory")
    rig.tap(*[READY] * 44, TIME, 1, READY)
    assert rig.look()[0].game.winners
    rig.daemon.close()


def imports(_):
    gc.disable()  # as the command line does while it imports
    for name in (
        "gpiozero",
        "luma.core.interface.serial",
        "smbus2",
        "argparse",
        "dataclasses",
        "json",
    ):
        __import__(name)
    mark("libraries")
    for name in ("firmware.commands.run", "firmware.service"):
        __import__(name)
    mark("modules")
    __import__("periphery")
    mark("periphery")
