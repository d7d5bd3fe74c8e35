"""Keys for people and games. They are random, so that no two boxes make the same one."""

import os


def new_key() -> str:
    return os.urandom(8).hex()
