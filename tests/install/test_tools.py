import subprocess
import sys

import pytest

from tests.install.guest import CHECKOUT


@pytest.mark.parametrize("script", ["dictionary", "fonts", "gallery", "wiring"])
def test_a_script_answers_to_its_released_name_too(script):
    for package in ("tools", "firmware.tools"):
        command = [sys.executable, "-m", f"{package}.{script}", "--help"]
        assert subprocess.check_output(command, cwd=CHECKOUT, text=True).startswith("usage:")
