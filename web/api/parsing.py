"""Reading a request's body."""

from collections.abc import Mapping
from typing import IO, Any

from pydantic_core import from_json
from rest_framework import exceptions, parsers

LARGEST_BODY = 100_000  # Bytes. A full session's orders take a tenth of this.


class TooLarge(exceptions.APIException):
    status_code = 413
    default_detail = f"A request may have at most {LARGEST_BODY:,} bytes."


class JSONParser(parsers.JSONParser):
    """Unlike the standard library's, pydantic's refuses endless nesting and half a character."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(LARGEST_BODY + 1)
        if len(body) > LARGEST_BODY:
            raise TooLarge
        try:
            return from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise exceptions.ParseError(f"That is not JSON: {error}.") from error
