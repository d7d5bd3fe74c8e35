"""The benchmark and the soak. They are installed with the box, so that they can run on a Pi."""

from pathlib import Path

# In a checkout, the scripts in tools/ also answer to their released names, `firmware.tools.NAME`.
_CHECKOUT = Path(__file__).parents[2]
if (_CHECKOUT / "setup.sh").exists():
    __path__.append(str(_CHECKOUT / "tools"))
