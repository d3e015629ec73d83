"""The engine's dataclasses as JSON, and the fields that store it."""

import json
import zlib
from functools import cache
from typing import Any, TypeVar

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from pydantic import TypeAdapter

T = TypeVar("T")
Data = dict[str, Any]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_data(value: object) -> Any:
    return _adapter(type(value)).dump_python(value, mode="json")  # type: ignore[arg-type]


def from_data(kind: type[T], data: object) -> T:
    value: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return value


def from_strict_data(kind: type[T], data: object) -> T:
    """For what a program has sent, where "3" or true in place of a number is a mistake."""
    value: T = _adapter(kind).validate_json(json.dumps(data), strict=True)  # type: ignore[arg-type]
    return value


def pack(value: object) -> bytes:
    """Compressed JSON, for what is large and only ever read whole."""
    return zlib.compress(_adapter(type(value)).dump_json(value))  # type: ignore[arg-type]


def unpack(packed: bytes | memoryview) -> Any:
    return json.loads(zlib.decompress(packed))


class DocumentField(models.JSONField):
    """JSON kept as text. PostgreSQL's jsonb reorders keys, which could change what dice decide."""

    def get_internal_type(self) -> str:
        return "TextField"

    def get_db_prep_value(
        self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False
    ) -> str:
        return json.dumps(value, separators=(",", ":"))
