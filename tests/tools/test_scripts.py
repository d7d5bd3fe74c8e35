import subprocess
import sys

import pytest

from tests.install.guest import CHECKOUT


@pytest.mark.parametrize("script", ["bench", "dictionary", "fonts", "gallery", "soak", "wiring"])
def test_a_script_starts(script):
    command = [sys.executable, "-m", f"tools.{script}", "--help"]
    assert subprocess.check_output(command, cwd=CHECKOUT, text=True).startswith("usage:")
