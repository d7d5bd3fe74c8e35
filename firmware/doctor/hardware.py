"""Checks of the Pi and what is plugged into it."""

import re
from collections.abc import Iterator
from importlib.util import find_spec

from firmware.doctor.finding import Finding, fail, note, ok
from firmware.doctor.machine import Machine
from firmware.pins import gpio, pwm
from firmware.real_world import in_words
from firmware.setup.boot_files import wants_pwm
from firmware.tv.geometry import MASKS, geometry
from letterbox.config.builds import Config, Display
from letterbox.config.pins import HEADER

I2C_HZ = 400_000
ADDRESSES = (0x3C, 0x3D)
CONTROLLERS = {8: "sh1106", 3: "ssd1306", 6: "ssd1306"}  # by the status byte's low half, mostly
LOW_NOW, LOW_SINCE_BOOT = 1 << 0, 1 << 16  # in vcgencmd's get_throttled


def chip(machine: Machine, config: Config) -> Finding:
    try:
        number = gpio.header_chip(config.gpio.chip, machine.root / "dev")
    except gpio.NotYet as why:
        return fail("GPIO", str(why))
    return ok("GPIO", f"the header is /dev/gpiochip{number}")


def pins(machine: Machine, config: Config) -> Iterator[Finding]:
    """A running box says what it is using, and what it has had to do without."""
    try:
        channel = pwm.channel_of(config.buzzer.pin, machine.root)
    except gpio.NotYet:
        channel = None
    facts = machine.service()
    status = facts.get("StatusText") if facts.get("ActiveState") == "active" else ""
    used, *left_out = (status or in_words(config, bool(channel))).split("; without ")
    if "lgpio" in used and not find_spec("lgpio"):
        yield fail("pins", "lgpio is not installed; run 'sudo ./setup.sh'")
    elif "lgpio for" in used and wants_pwm(config, machine.root):
        yield note("pins", f"on {used}; for hardware PWM, run 'sudo ./setup.sh' and reboot")
    else:
        yield ok("pins", f"on {used}")
    for part in left_out:
        cure = "take out the dtoverlay that holds the pin, or choose another in the config"
        yield fail("pins", f"the box is playing without {part}; {cure}")


def display(machine: Machine, config: Config) -> Iterator[Finding]:
    bus = config.display.bus
    if config.display.has_reset and not config.panel.has_reset:
        user = next(user for user, pin in config.pins() if pin == config.display.reset)
        yield note("display", f"display.reset is not pulsed, as {user} has its pin")
    if config.display.interface == "spi":
        yield _spi(machine, config.display)
    elif (machine.root / f"dev/i2c-{bus}").exists():
        yield _i2c_speed(machine, bus)
        yield from _panel(machine, config.display)
    elif bus == 1:
        yield fail("I2C", "it is off (no /dev/i2c-1); run 'sudo ./setup.sh' and reboot")
    else:
        yield fail("I2C", f"there is no /dev/i2c-{bus}; the header's is display.bus = 1")


def television(machine: Machine, config: Config) -> Finding:
    if not (found := geometry(machine.root)):
        verdict = note if config.display.fitted else fail
        cure = "switch it on, and on a Pi 4 or 5 use the socket next to the power"
        return verdict("television", f"there is no screen on HDMI; {cure}")
    if found.bits not in MASKS:
        cure = "take framebuffer_depth out of config.txt"
        return fail("television", f"its colours have only {found.bits} bits; {cure}")
    return ok("television", f"a screen of {found.width} by {found.height}")


def power(machine: Machine) -> Finding:
    cure = "use the official power supply, or a shorter, thicker cable"
    shown = machine.run("vcgencmd", "get_throttled") or ""
    if found := re.fullmatch("throttled=0x([0-9a-fA-F]+)", shown):
        flags = int(found[1], 16)
        if flags & LOW_NOW:
            return fail("power", f"the voltage is too low; {cure}")
        if flags & LOW_SINCE_BOOT:
            return fail("power", f"the voltage has been too low since boot; {cure}")
        return ok("power", "no under-voltage since boot")
    # vcgencmd needs the video group. The kernel's sensor does not, but it forgets.
    alarms = [
        machine.lines(sensor / "in0_lcrit_alarm")
        for sensor in machine.root.glob("sys/class/hwmon/*")
        if machine.lines(sensor / "name") == ["rpi_volt"]
    ]
    if ["1"] in alarms:
        return fail("power", f"the voltage is too low; {cure}")
    if ["0"] in alarms:
        return ok("power", "no under-voltage just now")
    return note("power", "the voltage cannot be read")


def _spi(machine: Machine, panel: Display) -> Finding:
    if not (machine.root / "dev/spidev0.0").exists():
        return fail("SPI", "it is off; run 'sudo ./setup.sh' and reboot")
    if not find_spec("spidev"):
        return fail("SPI", "spidev is not installed; run 'sudo ./setup.sh'")
    wires = {"DIN": 10, "CLK": 11, "CS": 8, "DC": panel.dc, "RES": panel.reset}
    where = ", ".join(f"{name} to {HEADER[pin]}" for name, pin in wires.items())
    cure = f"if it is dark, check its wires to the header: VCC to pin 1, GND to 9, {where}"
    return ok("SPI", f"it is on, but an SPI panel cannot answer; {cure}")


def _i2c_speed(machine: Machine, bus: int) -> Finding:
    cell = machine.read(f"sys/bus/i2c/devices/i2c-{bus}/of_node/clock-frequency")
    if not cell:
        return note("I2C", f"bus {bus} is on, but does not give its speed")
    hz = int.from_bytes(cell, "big")
    if hz >= I2C_HZ:
        return ok("I2C", f"bus {bus} is on, at {hz // 1000} kHz")
    return note(
        "I2C",
        f"bus {bus} runs at {hz // 1000} kHz, which will do; for {I2C_HZ // 1000}, run "
        "'sudo ./setup.sh', take any later baudrate out of config.txt, and reboot",
    )


def _panel(machine: Machine, wanted: Display) -> Iterator[Finding]:
    try:
        found = machine.panels(wanted.bus, ADDRESSES)
    except PermissionError:
        yield fail("display", "no permission to use I2C; join the i2c group, or use sudo")
        return
    except OSError as error:
        yield fail("display", f"cannot open /dev/i2c-{wanted.bus} ({error.strerror}); reboot")
        return
    if wanted.address in found:
        yield ok("display", f"a panel answers at 0x{wanted.address:02X}")
        guess = CONTROLLERS.get((found[wanted.address] or 0) & 0x0F)
        if guess and (guess == "sh1106") != (wanted.type == "sh1106"):
            yield note("display", f'if the picture is wrong, try display.type = "{guess}"')
    elif found:
        address = f"0x{min(found):02X}"
        yield fail("display", f"the panel is at {address}; set display.address = {address}")
    else:
        yield fail(
            "display",
            f"no panel answers on bus {wanted.bus}; check its wires to the header: "
            f"VCC to pin 1, SDA to {HEADER[2]}, SCL to {HEADER[3]}, GND to 9",
        )
