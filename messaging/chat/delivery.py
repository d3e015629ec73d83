"""Sending one message to a chat service.

`http.client` follows no redirect and logs nothing, so the secret address goes nowhere else.
"""

import json
import logging
from contextlib import closing
from datetime import timedelta
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import parse_qsl, urlencode, urlsplit

from leagues.models import ChatChannel
from messaging.chat.addresses import is_allowed
from messaging.chat.formatting import FORMATS

Service = ChatChannel.Service
TIMEOUT_SECONDS = 10

logger = logging.getLogger(__name__)


class NotDelivered(Exception):
    """GMs read `why`. It never has the service's own words, which might quote the address."""

    def __init__(self, why: str, *, is_final: bool = False, wait_seconds: int = 0) -> None:
        super().__init__(why)
        self.why, self.is_final, self.wait = why, is_final, timedelta(seconds=wait_seconds)


def deliver(service: str, address: str, message: str) -> None:
    if not is_allowed(address):
        raise NotDelivered("The site's owner no longer allows the chat's host.")
    name, parts = Service(service).label, urlsplit(address)
    body, query = FORMATS[service].body(message), dict(parse_qsl(parts.query))
    if service == Service.TELEGRAM:
        body, query = body | query, {}
    elif service == Service.DISCORD:
        query["wait"] = "true"  # Otherwise Discord answers before it knows whether it will post.
    target = f"{parts.path}?{urlencode(query)}".rstrip("?")
    headers = {"Content-Type": "application/json", "User-Agent": "FarPost"}
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    try:
        with closing(connect(parts.netloc, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", target, json.dumps(body), headers)
            with connection.getresponse() as answer:
                status, retry_after = answer.status, answer.getheader("Retry-After", "")
    except (OSError, HTTPException) as error:
        # The text of an HTTPException can quote the answer, and so the address.
        cause = repr(error) if isinstance(error, OSError) else type(error).__name__
        logger.warning("%s can't be reached: %s", name, cause)
        raise NotDelivered(f"{name} can't be reached, or didn't answer in time.") from None
    if not HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        raise _refusal(service, status, retry_after)


def _refusal(service: str, status: int, retry_after: str) -> NotDelivered:
    name = Service(service).label
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        seconds = int(retry_after[:6]) if retry_after.isdecimal() else 0
        return NotDelivered(f"{name} asked the site to slow down (429).", wait_seconds=seconds)
    if status < HTTPStatus.BAD_REQUEST:
        return NotDelivered(f"The address leads elsewhere ({status}), and the site won't follow.")
    if service == Service.TELEGRAM and status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN):
        return NotDelivered(
            f"Telegram can't post in that chat ({status}). Check that the bot is in it, and paste "
            "a new link to it."
        )
    if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return NotDelivered(f"{name} rejected the post ({status}).", is_final=True)
    if status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return NotDelivered(f"{name} refuses the address ({status}). It may have been deleted.")
    return NotDelivered(f"{name} has a fault of its own ({status}).")
