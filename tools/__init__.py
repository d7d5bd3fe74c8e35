"""Scripts that rebuild the repository's own files. Run each with `python -m tools.NAME`.

They import each other relatively, because they also answer to `firmware.tools.NAME`.
"""
