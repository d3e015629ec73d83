"""Team sheets as `text/plain`, in requests and in responses."""

from collections.abc import Mapping
from typing import IO, Any

from rest_framework import exceptions, parsers, renderers
from rest_framework.request import Request
from rest_framework.response import Response

from web.api.limits import read_limited

PLAIN_TEXT = "text/plain"
VERSION_HEADER = "Orders-Version"


class SheetParser(parsers.BaseParser):
    media_type = PLAIN_TEXT

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, object] | None = None,
    ) -> Any:
        encoding = str((parser_context or {})["encoding"])
        try:
            return read_limited(stream).decode(encoding)
        except (UnicodeError, LookupError) as error:
            message = f"That is not {encoding} text. Give its charset in the Content-Type header."
            raise exceptions.ParseError(message) from error


class SheetRenderer(renderers.BaseRenderer):
    media_type = PLAIN_TEXT
    format = "txt"

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, object] | None = None,
    ) -> str:
        """A refusal has a line for each problem."""
        if isinstance(data, dict) and "problems" in data:
            return "".join(f"{problem['message']}\n" for problem in data["problems"])
        return str(data)


def wants_sheet(request: Request) -> bool:
    return isinstance(request.accepted_renderer, SheetRenderer)


def sends_sheet(request: Request) -> bool:
    return request.content_type.partition(";")[0].strip().lower() == PLAIN_TEXT


def sheet_response(text: str, version: int) -> Response:
    return Response(text, headers={VERSION_HEADER: str(version)})
