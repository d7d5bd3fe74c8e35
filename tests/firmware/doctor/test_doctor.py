"""The doctor on a stand-in Pi: a folder of files, a table of commands' answers, and a bus."""

import errno
import shutil
import signal
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import smbus2

from firmware import places
from firmware.card.log import Log
from firmware.card.report import report
from firmware.commands import doctor
from firmware.doctor import hardware, wiring_test
from firmware.doctor.machine import Machine
from firmware.pins import gpio
from firmware.sim.screen import MockScreen
from letterbox.errors import LetterboxError
from tests.sound_cards import HDMI, I2S, JACK, USB, fit_cards

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the doctor is for Linux")

SPEED = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
ALARM = "sys/class/hwmon/hwmon1/in0_lcrit_alarm"
PWM = "sys/bus/platform/devices/3f20c000.pwm"
SPI = "[display]\ninterface = 'spi'\n[lamps]\nseats = []"
SPEAKER = "[speaker]\nenabled = true"
ONLY_A_TV = "[display]\ntype = 'none'\n[tv]\nenabled = true"


class Pi(Machine):
    """Healthy, until a test breaks something."""

    as_root = True

    def __init__(self, root):
        super().__init__(root)
        self.modules = {"lgpio", "spidev"}
        self.on_bus = {0x3C: 0x43}
        self.bus_error = None
        self.answers = {
            "vcgencmd": "throttled=0x0",
            "id": "letterbox audio gpio i2c input spi",
            "runuser": 's "yes"',
            "play": "played",
            "stop": "",
            "start": "",
        }
        self.unit = {
            "LoadState": "loaded",
            "UnitFileState": "enabled",
            "ActiveState": "active",
            "SubState": "running",
            "Result": "success",
        }
        self.events = []
        self.write("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0")
        self.write("proc/mounts", "/dev/mmcblk0p2 / ext4 rw 0 0\ntmpfs /run tmpfs rw 0 0\n")
        self.write("dev/gpiochip0", "pinctrl-bcm2835")
        self.write("dev/i2c-1", "")
        self.write(SPEED, (400_000).to_bytes(4, "big"))
        self.write("sys/class/hwmon/hwmon1/name", "rpi_volt\n")
        self.write("config.toml", "")
        self.write("boot/firmware/config.txt", "dtoverlay=pwm,pin=12,func=4\n")
        self.write(f"{PWM}/pwm/pwmchip0/npwm", "2")
        (root / "state").mkdir()

    def write(self, name, content):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def remove(self, name):
        path = self.root / name
        path.rmdir() if path.is_dir() else path.unlink()

    def run(self, program, *args):
        if "firmware.speaker" in args:
            self.events.append((program, *args[:2], args[-1]))
            return self.answers["play"]
        if program != "systemctl":
            return self.answers[program]
        if args[0] == "show":
            return "\n".join(f"{fact}={value}" for fact, value in self.unit.items())
        self.events.append(args[0])
        return self.answers[args[0]]

    def open_bus(self, _number):
        if self.bus_error:
            raise self.bus_error
        return nullcontext(self)

    def write_i2c_block_data(self, address, register, data):
        assert (register, data) == (0, [0xE3]), "only a no-op is safe while the box runs"
        if address not in self.on_bus:
            raise OSError(errno.EIO, "Input/output error")

    def read_byte(self, address):
        if self.on_bus[address] is None:
            raise OSError(errno.EIO, "Input/output error")
        return self.on_bus[address]


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path)
    monkeypatch.setattr(doctor, "Machine", lambda: pi)
    monkeypatch.setattr(smbus2, "SMBus", pi.open_bus)
    monkeypatch.setattr(gpio, "chip_label", lambda device: device.read_text())
    monkeypatch.setattr(hardware, "find_spec", lambda name: name in pi.modules)
    monkeypatch.setattr(places, "SYSTEM_CONFIG", tmp_path / "config.toml")
    monkeypatch.setattr(places, "SYSTEM_STATE", tmp_path / "state")
    return pi


def failures(output):
    return [line for line in output.splitlines() if line.startswith("FAIL")]


def test_a_healthy_box_passes_every_check(letterbox, pi):
    status, out, err = letterbox("doctor")
    assert (status, err) == (0, "")
    assert [line[:4] for line in out.splitlines()] == ["ok  "] * 10 + ["", "Noth"]
    for fact in ("/dev/gpiochip0", "hardware PWM", "400 kHz", "0x3C"):
        assert fact in out


def test_a_box_with_only_a_television_is_not_asked_for_a_panel(letterbox, pi):
    pi.on_bus, pi.answers["id"] = {}, "gpio input video"
    pi.write("config.toml", ONLY_A_TV)
    screen(16)(pi)
    status, out, _ = letterbox("doctor")
    assert (status, "a screen of 800 by 480" in out, "I2C" in out) == (0, True, False)


def config(text):
    return lambda pi: pi.write("config.toml", text)


def file(name, content):
    return lambda pi: pi.write(name, content)


def without(name):
    return lambda pi: pi.remove(name)


def module_missing(name):
    return lambda pi: pi.modules.remove(name)


def answers(**said):
    return lambda pi: pi.answers.update(said)


def unit(**facts):
    return lambda pi: pi.unit.update(facts)


def bus(**state):
    return lambda pi: vars(pi).update(state)


def mounted(line):
    return lambda pi: pi.write("proc/mounts", f"/dev/sda / ext4 rw 0 0\n{line.format(pi.root)} 0 0")


def sound_cards(*cards):
    return lambda pi: fit_cards(pi.root, *cards)


def screen(bits):
    return lambda pi: MockScreen(pi.root).plug_in((800, 480), bits)


FAULTS = {
    "not a supported panel": [config("[display]\ntype = 'sh1107'")],
    "try 'letterbox sim'": [without("proc/device-tree/model")],
    "set gpio.chip": [without("dev/gpiochip0")],
    "lgpio is not installed": [module_missing("lgpio"), config("[buzzer]\npin = 20")],
    "it is off (no /dev/i2c-1)": [without("dev/i2c-1")],
    "no screen on HDMI; switch it on": [config(ONLY_A_TV), answers(id="gpio input video")],
    "have only 8 bits": [config(ONLY_A_TV), screen(8), answers(id="gpio input video")],
    "is not in video": [config("[tv]\nenabled = true")],
    "no /dev/i2c-3": [config("[display]\nbus = 3")],
    "without Seat 6 (GPIO4)": [unit(StatusText="lgpio; without Seat 6 (GPIO4)")],
    "no card Devcie; set speaker.card to one of: vc4hdmi, Device": [
        config(f"{SPEAKER}\ncard = Devcie"),
        sound_cards(HDMI, USB),
    ],
    "cannot play on the card Device": [config(SPEAKER), sound_cards(USB), answers(play="Denied")],
    "I2S needs GPIO18, which lamps.seats (seat 1) has": [
        config(f"{SPEAKER}\n[lamps]\nseats = [18]"),
        sound_cards(I2S),
        file("sys/bus/platform/devices/3f203000.i2s/uevent", ""),
    ],
    "SDA to 3, SCL to 5": [bus(on_bus={})],
    "set display.address = 0x3D": [bus(on_bus={0x3D: 0x43})],
    "join the i2c group": [bus(bus_error=PermissionError())],
    "(No such device)": [bus(bus_error=OSError(errno.ENODEV, "No such device"))],
    "it is off; run 'sudo ./setup.sh'": [config(SPI)],
    "spidev is not installed": [config(SPI), file("dev/spidev0.0", ""), module_missing("spidev")],
    "no sound card": [config(SPEAKER), file("proc/asound/cards", "--- no soundcards ---\n")],
    "is too low; use the official": [answers(vcgencmd="throttled=0x50005")],
    "too low since boot": [answers(vcgencmd="throttled=0x50000")],
    "voltage is too low": [answers(vcgencmd=None), file(ALARM, "1\n")],
    "no user letterbox": [answers(id=None)],
    "is not in input, i2c": [answers(id="letterbox gpio")],
    "cannot find": [without("state")],
    "is not a folder": [without("state"), file("state", "")],
    "overlay file system": [mounted("overlayroot / overlay rw")],
    "is in memory": [mounted("tmpfs {} tmpfs rw")],
    "is read-only": [mounted("/dev/sdb {}/state ext4 ro,noatime")],
    "it is not installed": [unit(LoadState="not-found")],
    "unmask": [unit(LoadState="masked")],
    "enable --now": [unit(UnitFileState="disabled")],
    "it is stopped": [unit(ActiveState="inactive")],
    "still starting": [unit(ActiveState="activating", SubState="start")],
    "keeps failing (watchdog)": [unit(ActiveState="activating", Result="watchdog")],
    "may not switch the Pi off": [answers(runuser='s "challenge"')],
}


@pytest.mark.parametrize("words", FAULTS)
def test_each_fault_is_one_failure_with_its_cure(letterbox, pi, words):
    for damage in FAULTS[words]:
        damage(pi)
    status, out, err = letterbox("doctor")
    (failure,) = failures(out)
    assert (status, err) == (1, "")
    assert words in failure
    assert failure.partition("; ")[2]


HARMLESS = {
    'try display.type = "sh1106"': [bus(on_bus={0x3C: 0x08})],
    'try display.type = "ssd1306"': [config("[display]\ntype = 'sh1106'")],
    "a panel answers at 0x3C": [bus(on_bus={0x3C: None})],
    "does not give its speed": [without(SPEED)],
    "SPI panel cannot answer": [config(SPI), file("dev/spidev0.0", ""), without("dev/i2c-1")],
    "note  I2C         bus 1 runs at 100 kHz": [file(SPEED, (100_000).to_bytes(4, "big"))],
    "was played on the card Device": [config(SPEAKER), sound_cards(HDMI, JACK, USB)],
    "reset is not pulsed, as lamps.seats (seat 3)": [config("[display]\nreset = 25")],
    "is not tried": [config(SPEAKER), sound_cards(USB), bus(as_root=False)],
    "is open already": [config(SPEAKER), sound_cards(I2S), answers(play="Device or resource busy")],
    "and hardware PWM for the buzzer": [module_missing("lgpio")],
    "ok    pins        on lgpio, as the config asks": [config("[gpio]\nlibrary = lgpio")],
    "ok    pins        on the kernel's edge events, and lgpio": [config("[buzzer]\npin = 20")],
    "ok    pins        on the kernel's edge events\n": [config("[buzzer]\ntype = active")],
    "for hardware PWM, run 'sudo ./setup.sh'": [without("boot/firmware/config.txt")],
    "and lgpio for the buzzer; for": [unit(StatusText="edges, and lgpio for the buzzer")],
    "no under-voltage since boot": [answers(vcgencmd="throttled=0x80000")],
    "no under-voltage just now": [answers(vcgencmd=None), file(ALARM, "0\n")],
    "voltage cannot be read": [answers(vcgencmd=None)],
    "will survive a reboot": [mounted("overlayroot / overlay rw 0 0\n/dev/sdb {}/state ext4 rw")],
    "none, so the defaults": [without("config.toml")],
}


@pytest.mark.parametrize("words", HARMLESS)
def test_a_guess_or_another_build_is_no_failure(letterbox, pi, words):
    for change in HARMLESS[words]:
        change(pi)
    status, out, _ = letterbox("doctor")
    assert status == 0
    assert words in out


def test_the_sound_is_played_as_the_services_user(letterbox, pi):
    config(SPEAKER)(pi)
    fit_cards(pi.root, HDMI, USB)
    letterbox("doctor")
    assert pi.events == [("runuser", "-u", "letterbox", "--card=Device")]


def test_a_full_card_is_a_failure(letterbox, pi, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    assert "the card is full" in failures(letterbox("doctor")[1])[0]


def test_a_command_that_is_missing_or_fails_gives_no_answer(tmp_path):
    assert Machine().run(sys.executable, "-c", "print(' said ')") == "said"
    assert Machine().run(sys.executable, "-c", "print('said'); exit(1)") is None
    assert Machine().run(str(tmp_path / "missing")) is None


@pytest.fixture
def terminal(pi, monkeypatch):
    """Someone at a terminal, whose `reply` and whose wiring test's `outcome` can be set."""
    person = SimpleNamespace(reply="", outcome=list, handlers={})

    def run_the_test(_config, _say):
        pi.events.append("test")
        return person.outcome()

    monkeypatch.setattr(doctor, "_at_a_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: person.reply)
    monkeypatch.setattr(signal, "signal", person.handlers.__setitem__)
    monkeypatch.setattr(wiring_test, "test_wiring", run_the_test)
    return person


def raising(error):
    def outcome():
        raise error

    return outcome


@pytest.mark.parametrize(
    ("outcome", "status", "words"),
    [
        (list, 0, "no fault was found"),
        (lambda: ["TIME is stuck; free it"], 1, "FAIL  wiring      TIME is stuck; free it"),
        (raising(LetterboxError("GPIO4 is busy; free it")), 1, "GPIO4 is busy"),
        (raising(KeyboardInterrupt()), 130, ""),
    ],
)
def test_the_service_lends_its_pins_and_always_gets_them_back(
    letterbox, pi, terminal, outcome, status, words
):
    terminal.outcome = outcome
    result = letterbox("doctor")
    assert pi.events == ["stop", "test", "start"]
    assert result[0] == status
    assert words in result[1]


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_a_dropped_connection_starts_the_service_again(letterbox, pi, terminal, ending):
    number = signal.Signals[ending]
    terminal.outcome = lambda: terminal.handlers[number](number, None)
    with pytest.raises(SystemExit):
        letterbox("doctor")
    assert pi.events == ["stop", "test", "start"]
    assert terminal.handlers[number] is signal.SIG_IGN


def test_a_service_that_stays_stopped_is_reported(letterbox, pi, terminal):
    pi.answers["start"] = None
    status, _, err = letterbox("doctor")
    assert status == 2
    assert "sudo systemctl start letterbox" in err


def test_a_stopped_service_is_left_stopped(letterbox, pi, terminal):
    pi.unit["ActiveState"] = "inactive"
    letterbox("doctor")
    assert pi.events == ["test"]


def test_without_root_the_way_is_the_boxs_menu(letterbox, pi, terminal):
    pi.as_root = False
    status, out, _ = letterbox("doctor")
    assert (status, pi.events) == (0, [])
    assert "More, For the maker, Wiring test" in out


def test_no_means_no(letterbox, pi, terminal):
    terminal.reply = "n"
    assert "not tested" in letterbox("doctor")[1]
    assert pi.events == []


def test_pins_are_not_driven_on_a_guess_at_the_config(letterbox, pi, terminal):
    pi.write("config.toml", "[lamps]\nseats = [99]")
    assert letterbox("doctor")[0] == 1
    assert pi.events == []


def test_the_cards_log_gets_the_findings_the_faults_and_the_journal_once(pi):
    def logged():
        report(pi, pi.root / "state", log := Log(pi.root))
        log.save()
        return (pi.root / "letterbox-log.txt").read_text()

    pi.write("config.toml", SPEAKER)
    fit_cards(pi.root, USB)
    pi.remove("dev/i2c-1")
    pi.write("state/faults/0a.txt", "Letterbox 1\nZeroDivisionError\n")
    pi.answers["journalctl"] = "letterbox: no display answers\nZeroDivisionError"
    first = logged()
    assert "it is off (no /dev/i2c-1); run 'letterbox card' and reboot" in first
    assert [first.count(said) for said in ("ZeroDivisionError", "no display answers")] == [1, 1]
    pi.unit["ActiveState"] = "failed"
    assert (logged(), pi.events) == (first, [])  # and the speaker is not made to speak
