"""The engine's dataclasses as JSON, and the fields that store it."""

import json
import zlib
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from pydantic import TypeAdapter

T = TypeVar("T")
Data = dict[str, Any]


# Building an adapter is slow, so each type's is kept.
_adapter: Callable[[object], TypeAdapter[Any]] = cache(TypeAdapter)


def to_data(value: object) -> Data:
    """Turn one of the engine's dataclasses into a dictionary that can be stored as JSON."""
    data: Data = _adapter(type(value)).dump_python(value, mode="json")
    return data


def from_data(kind: type[T], data: object) -> T:
    value: T = _adapter(kind).validate_python(data)
    return value


def from_strict_data(kind: type[T], data: object) -> T:
    """Like `from_data`, for input from a program: "3" or true is not accepted as a number."""
    value: T = _adapter(kind).validate_json(json.dumps(data), strict=True)
    return value


def pack(value: object) -> bytes:
    """Turn a large dataclass into compressed JSON. It can then only be read whole."""
    return zlib.compress(_adapter(type(value)).dump_json(value))


def unpack(packed: bytes | memoryview) -> Data:
    data: Data = json.loads(zlib.decompress(packed))
    return data


class DocumentField(models.JSONField):
    """JSON that is stored as text.

    PostgreSQL's jsonb type reorders keys, and that could change the results that a seed gives.
    """

    def get_internal_type(self) -> str:
        return "TextField"

    def get_db_prep_value(
        self, value: object, connection: BaseDatabaseWrapper, prepared: bool = False
    ) -> str:
        return json.dumps(value, separators=(",", ":"))
