from importlib import import_module
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from auctions.rulings import refund, rulings_made
from auctions.state import load_state
from engine.problems import Refused
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from tests.games import undo_last
from tests.market import balance, page_text, play, set_balance
from tests.pages import client_for, page_url


@pytest.fixture
def rule(game, club, gm):
    set_balance(club, 1000)
    console = client_for(gm)

    def rule(kind, amount, **fields):
        form = {"club": club.number, "currency": "k", "reason": "Late", "seen": rulings_made(game)}
        data = form | {"kind": kind, "amount": amount} | fields
        return page_text(console.post(page_url("admin:fines", game), data, follow=True))

    return rule


def test_a_fine_is_public_with_its_reason_and_the_rest_is_owed(game, club, rule, client):
    assert "fined 1,200k: Late. The club owes 200k" in rule("fine", "1,200k")
    assert balance(club) == 0
    statement = client.get(page_url("public:statement", game, club))
    assert "GM's fine: Late" in page_text(statement)
    assert page_url("public:log", game) in statement.text
    assert game.log.first().by == "gina"
    assert "200k of 1,200k could not be paid at once" in page_text(statement)
    assert "The 200k that the club owes" in page_text(statement)
    assert "owes 201k" in rule("fine", "1")


def test_an_award_needs_a_reason_and_a_double_click_pays_once(club, rule):
    assert "required" in rule("award", "50", reason=" ")
    assert "negative" in rule("award", "-50")
    rule("award", "50", seen=0)
    assert "since you began" in rule("award", "50", seen=0)
    assert balance(club) == 1050


@pytest.mark.parametrize("rules", ["manager"])
def test_robin_hood_limits_an_award(club, rule):
    assert "awarded 3,000k of 3,500k" in rule("award", "3500")
    assert balance(club) == 4000


def debt(club):
    return load_state(club.game).clubs[club.number].debt("k")


def test_a_refund_cancels_what_is_owed_returns_the_rest_and_is_made_once(game, club, gm, rule):
    rule("fine", "1,200")
    rule("award", "50")
    console, page = client_for(gm), page_url("admin:fines", game)
    link = f"?refund={game.entries.get(fine=True, club=club).pk}"
    assert link in console.get(page).text
    assert "refunded 1,200k" in page_text(console.post(page + link, follow=True))
    assert "already been refunded" in page_text(console.post(page + link, follow=True))
    assert (balance(club), debt(club), audit(game).faults) == (1050, 0, [])
    assert link not in console.get(page).text


def test_undo_takes_back_a_refund_and_restores_the_debt(game, club, gm, rule):
    rule("fine", "9,000")
    fine = game.entries.get(fine=True, club=club)
    play(game)
    assert (balance(club), debt(club) < 8000) == (0, True)
    refund(game, fine.pk, gm)
    undo_last(game)
    assert (balance(club), debt(club), audit(game).faults) == (0, 8000, [])
    refund(game, fine.pk, gm)
    assert (balance(club), debt(club)) == (1000, 0)


def test_a_debt_and_a_refund_survive_export(game, club, gm, rule):
    rule("fine", "100")
    refund(game, game.entries.get(fine=True, club=club).pk, gm)
    rule("fine", "1,200")
    export_game(game, file := BytesIO())
    copy = import_game(file, "copy")
    twin = copy.clubs.get(number=club.number)
    refunded, owed = twin.entries.filter(fine=True)
    assert (debt(twin), owed.charged, audit(copy).faults) == (200, 1200, [])
    with pytest.raises(Refused, match="already"):
        refund(copy, refunded.pk, gm)


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_debt_outlasts_the_season_and_its_aging(game, club, rule, client):
    rule("fine", "90,000")
    season = game.open_session.season
    while game.open_session.season == season:
        play(game)
    income = sum(
        entry.amount for entry in club.entries.filter(currency="k", turn__gt=0, amount__gt=0)
    )
    assert 89_000 - income <= debt(club) < 89_000
    statement = page_text(client.get(page_url("public:statement", game, club)))
    assert f"The {debt(club):,}k that the club owes" in statement


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_upgrade_marks_fines_that_were_refunded_by_an_award(game, club, rule):
    rule("fine", "30")
    rule("fine", "40")
    rule("award", "30", reason="Refund of: GM's fine: Late")
    migration = import_module("finance.migrations.0003_mark_refunded_fines")
    migration.mark_refunded_fines(apps, SimpleNamespace(connection=connection))
    assert game.refunds.get().fine.charged == 30
