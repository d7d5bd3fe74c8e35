"""The envelope of every JSON file that the box stores: its format, and a checksum."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from letterbox.errors import LetterboxError
from letterbox.saves import schema
from letterbox.saves.codec import Json, UnknownField, decode

LIMIT = 64 * 1024 * 1024  # only format 1 comes near it, with the whole of a game in one file


class Damaged(LetterboxError):
    """The file is empty, cut short or garbled."""


class TooNew(LetterboxError):
    """The file is whole, and from a later release. It must be left as it is."""


def seal(body: str) -> bytes:
    data = body.encode()
    return b'{"format":%d,"crc32":%d,"body":%s}\n' % (schema.FORMAT, zlib.crc32(data), data)


def unseal(data: bytes) -> tuple[int, Json]:
    """The format and the body. Raises `Damaged` or `TooNew`."""
    if len(data) > LIMIT:
        raise Damaged(f"it is larger than {LIMIT // 2**20} MiB")
    with or_damaged("it is empty, cut short or garbled"):
        envelope = json.loads(data)
        version = decode(int, envelope["format"])
        if version > schema.FORMAT:
            raise TooNew(f"it has format {version}, and this Letterbox reads up to {schema.FORMAT}")
        if version < 1 or zlib.crc32(dumps(envelope["body"]).encode()) != envelope["crc32"]:
            raise Damaged("its checksum is wrong")
        return version, envelope["body"]


@contextmanager
def or_damaged(
    why: str = "its contents make no sense", but: tuple[type[Exception], ...] = ()
) -> Iterator[None]:
    """A checksum shows only that a file is as it was written. Whatever trips here is `Damaged`."""
    try:
        yield
    except (Damaged, TooNew):
        raise
    except but:
        raise
    except UnknownField:
        raise TooNew("it holds something that this Letterbox does not know") from None
    except Exception:
        raise Damaged(why) from None


def dumps(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))
