import io
import threading
from contextlib import contextmanager
from datetime import timedelta
from html import unescape
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from gamemaster.uptime import note_sweep
from hosting import checklist, probes
from hosting.models import BackupFile
from tests.factories import UserFactory
from tests.servers import spare_port


def failures():
    return {check.name: check.found for check in checklist.run_checks() if check.advice}


@contextmanager
def http_server(status, mark):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header(probes.SITE_HEADER, mark)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.handle_request)
        thread.start()
        yield f"http://127.0.0.1:{server.server_port}"
        thread.join()


@pytest.fixture
def ready(db, settings, mail_server, monkeypatch):
    settings.SITE_URL, settings.SITE_URL_CONFIGURED = "https://league.example.org", True
    monkeypatch.setattr(probes, "try_address", lambda url: None)
    monkeypatch.setattr(checklist, "clock_is_unsynchronised", lambda: False)
    note_sweep(timezone.now())


def test_the_page_and_the_command_say_the_same(db, client):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    page, printed = client.get(reverse("admin:go_online")).text, io.StringIO()
    with pytest.raises(CommandError, match="Address, HTTPS, Mail, Last sweep"):
        call_command("doctor", stdout=printed)
    for check in checklist.run_checks():
        for words in (check.name, check.found, check.advice):
            assert words.replace("`", "") in unescape(strip_tags(page))
            assert words in printed.getvalue()


def test_each_fault_fails_its_own_check(ready, mail_server, monkeypatch, time_machine):
    assert failures() == {}
    assert mail_server.received == []

    mail_server.replies["MAIL"] = "530 5.7.0 Log in first"
    assert "code 530" in failures().pop("Mail")
    mail_server.close()
    assert failures() == {"Mail": "The mail server can't be reached."}

    monkeypatch.setattr("gamemaster.uptime.MIN_FREE_BYTES", 10**20)
    assert failures().keys() == {"Mail", "Disk space"}
    made_at = timezone.now() - timedelta(days=2)
    BackupFile.objects.create(made_at=made_at, seen_at=made_at, size=1)
    assert failures().keys() == {"Mail", "Disk space", "Last backup"}
    time_machine.move_to(timezone.now() - timedelta(hours=1))
    assert failures().keys() == {"Mail", "Disk space", "Last backup", "Clock", "Last sweep"}


def test_a_clock_that_nothing_keeps_right_fails(ready, monkeypatch):
    monkeypatch.setattr(checklist, "clock_is_unsynchronised", lambda: True)
    assert failures().keys() == {"Clock"}


@pytest.mark.parametrize(
    ("status", "mark", "trouble"),
    [(200, "another site's", "is not this site"), (502, "", "but Far Post does not")],
)
def test_the_address_must_lead_to_this_very_site(status, mark, trouble):
    with http_server(status, mark) as url:
        assert trouble in probes.try_address(url).what


def test_an_address_where_nothing_listens():
    assert "Nothing answers" in probes.try_address(f"https://127.0.0.1:{spare_port()}").what
