"""Answers that are slow to work out and the same at every boot, kept in the service's cache.

Only the service has such a folder, and nothing else can write in it.
"""

import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
CHECKSUM = 4  # bytes, at the start of the file


def kept(name: str, question: bytes, work_out: Callable[[], T]) -> T:
    """The latest answer under this name, if it is whole, and from this question and release."""
    if not (folder := os.environ.get("CACHE_DIRECTORY")):
        return work_out()
    file = Path(folder, f"{name}.kept")
    heading = b"%a %d %s" % (__file__, len(question), question)  # each release has its own folder
    with suppress(Exception):  # whatever is wrong with it, it can be made again
        data = file.read_bytes()
        checksum, body = data[:CHECKSUM], data[CHECKSUM:]
        if checksum == _checksum(body) and body.startswith(heading):
            answer: T = pickle.loads(body.removeprefix(heading))
            return answer
    answer = work_out()
    body = heading + pickle.dumps(answer)
    with suppress(OSError):
        file.write_bytes(_checksum(body) + body)
    return answer


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(CHECKSUM)
