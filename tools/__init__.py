"""Scripts for a checkout, which are not installed. Run each with `python -m tools.NAME`."""
