import logging
from unittest.mock import Mock

import pytest
from django.core.cache import caches

from hosting.environment import inbox_settings
from messaging.replies import polling
from messaging.replies.mailbox import UNREACHABLE, MailboxError


@pytest.fixture(autouse=True)
def _whole_site(settings, monkeypatch, caplog):
    """Mail, replies and the page cache are on. The odds are rough, which makes them quick."""
    settings.MAIL_CONFIGURED = True
    settings.INBOX = inbox_settings("imap://orders@example.org:password@localhost", "")
    # Replies are handed straight to the site, so no connection is made.
    monkeypatch.setattr(polling, "open_mailbox", Mock(side_effect=MailboxError(UNREACHABLE)))
    settings.CACHES = settings.CACHES | {"pages": settings.CACHES["default"] | {"LOCATION": "play"}}
    caches["pages"].clear()
    for name in (
        "analysis.match_odds.RUNS",
        "analysis.match_odds.MIN_RUNS",
        "matches.likelihood.RUNS",
        "zine.angles.matches.RUNS",
    ):
        monkeypatch.setattr(name, 10)
    monkeypatch.setattr("engine.analysis.projection.SEASONS", 50)
    yield
    # Background work logs a fault and carries on.
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
