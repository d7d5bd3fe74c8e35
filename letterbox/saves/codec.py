"""Frozen values to and from JSON, by their types. Nothing is coerced: 3.9 is not an int."""

import types
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from letterbox.games.counters import Entry, Ledger
from letterbox.saves.schema import FIELDS, Fields

Json = Any
PLAIN = (bool, int, float, str, types.NoneType)
MISFITS = (TypeError, ValueError, LookupError, AttributeError)  # what a wrong value raises
_ANNOTATED: type = type(Annotated[int, ""])


class UnknownField(LookupError):
    """A later release has added a field."""


class Codec:
    """A ledger is stored as its entries, unless two functions keep it elsewhere, by a number."""

    def __init__(
        self,
        put_ledger: Callable[[Ledger], int] | None = None,
        get_ledger: Callable[[int], Ledger] | None = None,
    ) -> None:
        self._put_ledger, self._get_ledger = put_ledger, get_ledger

    def encode(self, value: Any) -> Json:
        if type(value) in PLAIN:
            return value
        if isinstance(value, Enum):
            return value.name
        if isinstance(value, str):
            return str(value)
        if isinstance(value, Ledger) and value and self._put_ledger:
            return self._put_ledger(value)
        kind: type = type(value)
        if is_dataclass(kind):
            return self.encode_fields(stored_fields(kind), value)
        if hasattr(value, "_fields"):
            return list(self.encode_fields(stored_fields(kind), value).values())
        if isinstance(value, Mapping):
            return {str(key): self.encode(item) for key, item in value.items()}
        return [self.encode(item) for item in value]

    def encode_fields(self, stated: Fields, holder: object) -> Json:
        return {
            name: self.encode(getattr(holder, attribute(name, kind)))
            for name, kind in stated.items()
        }

    def decode(self, kind: Any, data: Json) -> Any:
        """`data` as a `kind`. Raises one of `MISFITS` if it is not one."""
        if kind in PLAIN:
            return data if kind is float and type(data) is int else _expect(kind, data)
        if type(kind) is not type and (origin := get_origin(kind)):
            return self._decode_generic(origin, get_args(kind), data)
        if kind is Ledger:
            if type(data) is int and self._get_ledger:
                return self._get_ledger(data)
            return Ledger(self.decode(tuple[Entry, ...], data))
        if issubclass(kind, Enum):
            return kind[data]
        stated = stored_fields(kind)
        if issubclass(kind, tuple):
            if len(_expect(list, data)) > len(stated):
                raise UnknownField(kind.__name__)
            data = dict(zip(stated, data, strict=False))
        return kind(**self.decode_fields(stated, data))

    def decode_fields(self, stated: Fields, data: Json) -> dict[str, Any]:
        """By the names that the class has for them. Those missing are left to its defaults."""
        if not _expect(dict, data).keys() <= stated.keys():
            raise UnknownField(*(data.keys() - stated.keys()))
        return {
            attribute(name, stated[name]): self.decode(stated[name], item)
            for name, item in data.items()
        }

    def _decode_generic(self, origin: Any, args: tuple[Any, ...], data: Json) -> Any:
        if origin is Annotated:
            return self.decode(args[0], data)
        if origin is Literal:
            return args[args.index(data)]
        if origin in (types.UnionType, Union):
            return data if type(data) in args else self._first_that_fits(args, data)
        if origin in (Mapping, dict):
            items = _expect(dict, data).items()
            return {args[0](key): self.decode(args[1], item) for key, item in items}
        if origin in (tuple, frozenset):
            items = _expect(list, data)
            kinds = args[:1] * len(items) if origin is frozenset or args[-1] is ... else args
            return origin(self.decode(*pair) for pair in zip(kinds, items, strict=True))
        raise TypeError(f"a {origin.__name__} cannot be stored")

    def _first_that_fits(self, kinds: tuple[Any, ...], data: Json) -> Any:
        *others, last = (kind for kind in kinds if kind is not types.NoneType)
        for kind in others:
            with suppress(*MISFITS):
                return self.decode(kind, data)
        return self.decode(last, data)


@cache
def stored_fields(kind: Any) -> Fields:
    """Those that the format states, and then any others that the class has."""
    stated = FIELDS.get(kind, {})
    known = {attribute(*each) for each in stated.items()}
    names = [each.name for each in fields(kind)] if is_dataclass(kind) else kind._fields
    if others := [name for name in names if name not in known]:
        hints = get_type_hints(kind)
        return stated | {name: hints[name] for name in others}
    return stated


def attribute(name: str, kind: Any) -> str:
    """What the class calls a stored field."""
    return str(get_args(kind)[1]) if type(kind) is _ANNOTATED else name


def _expect(kind: type, data: Json) -> Any:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {type(data).__name__}")
    return data


CODEC = Codec()
encode, decode = CODEC.encode, CODEC.decode
