"""A frozen box, a loose panel and a bad config, and what the doctor makes of them."""

from letterbox.box.input.buttons import button_pins
from letterbox.controls import READY, button_name
from letterbox.games.cues import Sound
from tests.boot.table import OPENING_PASSES, WIRING, until


def doctor(pi):
    """Its exit status, and each subject's verdict and words."""
    done = pi.attempt("letterbox doctor")
    assert done.stderr == ""
    lines = done.stdout.splitlines()[:-2]
    return done.returncode, {line[6:18].strip(): (line[:6].strip(), line[18:]) for line in lines}


def test_the_watchdog_brings_a_frozen_box_back_on_the_same_game(pi, table):
    table.start_victory()
    table.tap(READY)
    assert until(lambda: table.saved_passes() == OPENING_PASSES + 1)

    pi.run(f"kill -STOP {pi.service('MainPID')}")
    assert table.reads("Paused", "Green")
    assert pi.service("NRestarts") == "1"
    assert "Watchdog timeout" in pi.run("journalctl --unit=letterbox")
    assert "daemon.py" in pi.journal()  # where it was stuck
    assert table.quiet()
    table.tap(READY, 3)
    assert table.reads("Turn 3", "Red")
    assert table.lit(1)


def test_the_doctor_with_all_well_and_with_the_panel_missing(pi, table):
    pi.run("systemctl is-system-running --wait")
    status, findings = doctor(pi)
    well = dict.fromkeys(["config", "GPIO", "pins", "display", "groups", "saves", "service"], "ok")
    well |= {"switch off": "ok", "I2C": "note", "power": "note"}  # the guest has no Pi firmware
    assert (status, {subject: each[0] for subject, each in findings.items()}) == (0, well)
    assert findings["GPIO"][1].endswith("/dev/gpiochip1")
    assert findings["pins"][1] == "on the kernel's edge events, and hardware PWM for the buzzer"

    table.connect_panel(False)
    status, later = doctor(pi)
    verdict, words = later.pop("display")
    assert (status, verdict) == (1, "FAIL")
    assert words.startswith("no panel answers on bus 1; check its wires")
    assert later.items() < findings.items()


def test_the_game_goes_on_without_its_panel_and_the_picture_returns(pi, table):
    table.start_victory()
    assert table.quiet()
    table.connect_panel(False)
    assert until(lambda: "no display answers at 0x3C" in pi.journal())
    pi.traffic.blank_panel()
    table.tap(2)
    assert table.lit(3)
    assert table.sounds(Sound.TURN, 3)
    table.connect_panel(True)
    assert table.reads("Turn 2", "Green", "Pass")
    assert pi.service("NRestarts") == "0"


def test_the_doctors_wiring_test_borrows_the_real_pins(pi, table):
    table.start_victory()
    at_a_terminal = "(echo y; sleep infinity) | script -qfec 'letterbox doctor' /run/doctor.log"
    pi.run(f'systemd-run bash -c "{at_a_terminal}"')
    for button in button_pins(WIRING.buttons):
        assert table.reads("Press", button_name(button))
        table.tap(button)
    for seat in range(1, 7):
        assert table.reads(f"Lamp {seat}, and no other")
        assert table.lit(seat)
        table.tap(READY)
    for question in ("Hear it?", "whole?"):
        assert table.reads(question)
        table.tap(READY)
    assert table.reads("Paused")  # the service has them again
    assert "no fault was found" in pi.run("cat /run/doctor.log")


def test_a_bad_config_is_shown_on_the_panel_until_it_is_mended(pi, table):
    pi.agent.write("/etc/letterbox/config.toml", "[buzzer]\npin = 17\n")
    pi.attempt("systemctl restart letterbox")
    assert table.reads("config.toml")
    pi.agent.write("/etc/letterbox/config.toml", "")
    assert table.reads("Choose a game")
