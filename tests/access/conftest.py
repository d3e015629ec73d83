from unittest.mock import Mock

import pytest

from hosting.environment import inbox_settings
from messaging.replies import polling
from messaging.replies.mailbox import UNREACHABLE, MailboxError
from tests.access.game_with_secrets import PEOPLE, GameWithSecrets
from tests.access.requests import Caller


@pytest.fixture
def scenario(db, rules, time_machine, settings, monkeypatch):
    # The pages need only the setting, so no connection is made.
    settings.INBOX = inbox_settings("imap://orders@example.org:password@localhost", "")
    monkeypatch.setattr(polling, "open_mailbox", Mock(side_effect=MailboxError(UNREACHABLE)))
    monkeypatch.setattr("hosting.checklist.check_mailbox", lambda: UNREACHABLE)
    return GameWithSecrets(rules, time_machine)


@pytest.fixture
def callers(scenario, monkeypatch):
    # The test client would copy the context of every template of thousands of pages.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *a, **k: None)
    monkeypatch.setattr(f"engine.{scenario.game.rules}.rulebook.ODDS_RUNS", 100)
    return {person: Caller(scenario, person) for person in PEOPLE}
