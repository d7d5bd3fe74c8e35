"""In the emulator, each `mark` prints the instructions so far."""

import os


def mark(name=""):
    """`name` is for all since the last mark."""
    os.getppid()
    os.write(2, f"{name}\n".encode())
