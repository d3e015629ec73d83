"""A base for the dataclasses that people write as JSON: match files and orders."""

from typing import ClassVar


class Strict:
    """Whatever reads JSON into one of these refuses a key that it doesn't know."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}
