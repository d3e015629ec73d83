"""Making one request as one person, noting all that came of it, and then taking it back."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile

from django.conf import settings
from django.contrib.messages import get_messages
from django.core.cache import cache
from django.db import connection, transaction
from django.shortcuts import resolve_url
from django.test import Client

from tests.zip_files import all_text

WRITTEN = re.compile(r'^(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "(\w+)"')
CSRF_TOKEN = re.compile(r"\b[a-zA-Z0-9]{64}\b(?<![0-9a-f]{64})")  # Unlike a seed, it isn't hex.


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    text: str  # The body, where it leads, and any message left for the next page.
    sql: str
    changed: list[str]  # Tables.
    fault: object  # The exception behind a 500.

    @property
    def is_refusal(self):
        login = (resolve_url(settings.LOGIN_URL), resolve_url("admin:login"))
        to_login = self.headers.get("Location", "").startswith(tuple(f"{to}?" for to in login))
        return to_login or self.status in (401, 403, 404)


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Caller:
    """Someone with a login and, for the API, a token."""

    def __init__(self, scenario, person):
        token = scenario.tokens.get(person)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(raise_request_exception=False, headers=headers)
        if person in scenario.users:
            self.client.force_login(scenario.users[person])
        self.cookies = {name: cookie.value for name, cookie in self.client.cookies.items()}

    def request(self, url, data=None):
        """A POST if there is data, and otherwise a GET."""
        self.client.cookies.clear()
        self.client.cookies.load(self.cookies)
        cache.clear()
        queries = []

        def note(execute, sql, *rest):
            queries.append(sql)
            return execute(sql, *rest)

        with rolled_back():
            with connection.execute_wrapper(note):
                response = self._ask(url, data)
                text = _all_that_it_says(response)
            written = {found[1] for sql in queries if (found := WRITTEN.match(sql))}
            tables = [] if response.exc_info else sorted(written - {"django_session"})
            after = {table: _rows(table) for table in tables}
        changed = [table for table in tables if _rows(table) != after[table]]
        fault = response.exc_info and response.exc_info[1]
        headers = dict(response.headers)
        return Answer(response.status_code, headers, text, "\n".join(queries), changed, fault)

    def _ask(self, url, data):
        if data is None:
            return self.client.get(url)
        if url.startswith("/api/"):
            return self.client.post(url, data, content_type="application/json")
        return self.client.post(url, data)


def _all_that_it_says(response):
    body = response.getvalue()
    if "spreadsheetml" in response.get("Content-Type", ""):
        text = _cells(body)
    elif response.get("Content-Type", "").startswith("image/"):
        text = body.decode("latin-1")
    else:
        text = all_text(body) if body.startswith(b"PK") else body.decode()
    said = map(str, get_messages(response.wsgi_request))
    return CSRF_TOKEN.sub("", "\n".join([text, response.get("Location", ""), *said]))


def _cells(workbook):
    """All of a workbook but its properties, which have the time at which it was written."""
    with ZipFile(BytesIO(workbook)) as parts:
        return "".join(parts.read(n).decode() for n in parts.namelist() if n.startswith("xl/"))


def _rows(table):
    with connection.cursor() as cursor:
        cursor.execute(f'SELECT * FROM "{table}" ORDER BY 1')
        return cursor.fetchall()
