"""The cause that the installer shows, from what setup.sh and the system say."""

import subprocess
import sys

import pytest

from tests.install.guest import CHECKOUT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is a Pi's shell")

NO_PACKAGE = "could not install python3-pil python3-pygame; put right what is reported above"
WELL = """
df() { printf 'Avail\\n900\\n'; }
has_a_route() { false; }
nmcli() { echo 802-11-wireless; }
journalctl() { :; }
"""


@pytest.mark.parametrize(
    ("said", "system", "cause"),
    [
        (NO_PACKAGE, "nmcli() { echo loopback; }", "Imager gave it none"),
        (NO_PACKAGE, "journalctl() { echo reason=WRONG_KEY; }", "Check the password"),
        (NO_PACKAGE, "", "cannot find the Wi-Fi"),
        (NO_PACKAGE, "has_a_route() { true; }", "has a network, but"),
        (NO_PACKAGE, "df() { printf 'Avail\\n3\\n'; }", "The card is full"),
        (
            "could not build and try /opt/letterbox/releases/0a1b; put",
            "",
            "Could not build and try it.",
        ),
        (
            "the new version did not start, so the old one is back",
            "",
            "The new version did not start.",
        ),
        (
            "/boot/firmware/letterbox.toml: buzzer.pin: no GPIO99; use",
            "",
            "letterbox.toml: buzzer.pin",
        ),
    ],
)
def test_each_failure_has_its_own_cause(tmp_path, said, system, cause):
    (tmp_path / "said").write_text(f"Build\nsetup.sh: {said}\n")
    script = f"source firmware/card/causes.sh\nSAID=$1\n{WELL}{system}\nwhy_setup_failed"
    shown = subprocess.check_output(
        ["bash", "-c", script, "-", tmp_path / "said"], cwd=CHECKOUT, text=True
    )
    assert cause in shown
    assert ("/" in shown, shown.count("\n"), len(shown) < 90) == (False, 1, True)
