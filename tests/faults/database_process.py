"""A process with a site's database, which sets games up and reads what became of them.

It answers each line of JSON, a function's name and its arguments, with one of its own.
"""

import json
import sys
from datetime import timedelta

from django.db import connection
from django.db.models import F
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from auctions.bids import open_lots
from auctions.models import Sale
from engine.setting_paths import replace_settings
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.models import Uptime
from gamemaster.own_rules import change_rules
from leagues.lock import locked
from leagues.models import Game, Session
from leagues.sessions import GRACE, set_deadline
from matches.models import Draft, Orders
from tests.factories import ClubFactory, GameFactory, UserFactory


def new_game(rules, slug, managers):
    """Session 1 has both matches and an auction."""
    gm = UserFactory(username=f"{slug}-gm", is_staff=True)
    game = GameFactory(rules=rules, slug=slug, gm=gm)
    if rules == "manager":
        change_rules(game, replace_settings(game.rulebook.Settings(), {"season.first_auction": 1}))
        advance(game)  # The preseason.
    clubs = [
        ClubFactory(game=game, number=club.number, manager__username=f"{slug}-{club.number}")
        for club in game.clubs.filter(seat="computer").order_by("number")[:managers]
    ]
    lot = open_lots(game)[0]
    return {
        "gm": _log_in(gm),
        "managers": {club.number: _log_in(club.manager) for club in clubs},
        "lot": [lot.number, lot.reserve],
        "pages": {
            "orders": reverse("desk:orders", args=[slug, 1, 1]),
            "bids": reverse("desk:bids", args=[slug]),
            "run_now": reverse("admin:run_now", args=[slug]),
        },
    }


def _log_in(user):
    client = Client()
    client.force_login(user)
    return client.session.session_key


def pass_deadline(slug):
    """The deadline is this moment, and its 30 seconds of grace are skipped."""
    game = Game.objects.get(slug=slug)
    with locked(game):
        set_deadline(game.open_session, timezone.now())
        game.sessions.filter(played_at=None).update(due_at=F("due_at") - GRACE)


def reach_deadline(slug):
    """The same, but as if the deadline had been set when the session opened."""
    now = timezone.now()
    Session.objects.filter(game__slug=slug, played_at=None).update(deadline=now, due_at=now)


def pass_time(minutes, slugs):
    """Move the sweeps so far, and these games' open sessions, into the past."""
    ago = timedelta(minutes=minutes)
    Uptime.objects.update(start=F("start") - ago, end=F("end") - ago)
    times = ("opened_at", "deadline", "deadline_set_at", "due_at")
    sessions = Session.objects.filter(game__slug__in=slugs, played_at=None)
    sessions.update(**{name: F(name) - ago for name in times})


def standing(slug):
    game = Game.objects.get(slug=slug)
    session = game.sessions.get(season=1, number=1)
    return {
        "status": game.status,
        "reason": game.hold_reason,
        "turn": game.turn - session.turn,
        "runs": game.runs.filter(turn__gt=session.turn).count(),
        "matches": game.matches.count(),
        "attempts": session.attempts,
    }


def outcome(slug):
    game = Game.objects.get(slug=slug)
    opened_at = game.sessions.get(season=1, number=1).opened_at
    stored = Orders.objects.filter(club__game=game).order_by("club__number", "number")
    managed = set(game.clubs.exclude(manager=None).values_list("number", flat=True))
    bids = [bid for sale in Sale.objects.filter(game=game) for bid in sale.bids]
    return {
        "orders_stored": list(stored.values_list("club__number", "number")),
        "orders_used": [pair for run in game.runs.all() for pair in run.orders_used],
        "drafts": list(Draft.objects.filter(club__game=game).values_list("values", flat=True)),
        "bids_stored": game.bids.count(),
        "bids_used": sorted([bid["club"], bid["amount"]] for bid in bids if bid["club"] in managed),
        "log": list(game.log.filter(at__gte=opened_at).values_list("text", flat=True)),
        "faults": audit(game).faults,
    }


def waiting_for_locks():
    """PostgreSQL alone can say."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


def main():
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        result = globals()[name](*arguments)
        connection.close()
        print(json.dumps(result), flush=True)
