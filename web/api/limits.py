"""Limits on the size of a request's body, and of a page of results."""

from collections.abc import Mapping
from typing import IO, Any

from pydantic_core import from_json
from rest_framework import exceptions, pagination, parsers

MAX_BODY_BYTES = 100_000  # A full session's orders take a tenth of this.


class TooLarge(exceptions.APIException):
    status_code = 413
    default_detail = f"A request may have at most {MAX_BODY_BYTES:,} bytes."


def read_limited(stream: IO[bytes]) -> bytes:
    body = stream.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        raise TooLarge
    return body


class StrictJSONParser(parsers.JSONParser):
    """Uses pydantic's parser, because Python's own accepts deep nesting and broken Unicode."""

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, object] | None = None,
    ) -> Any:
        body = read_limited(stream)
        try:
            return from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise exceptions.ParseError(f"That is not JSON: {error}.") from error


class Pagination(pagination.PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 500
