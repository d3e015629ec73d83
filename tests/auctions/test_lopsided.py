"""A lopsided trade waits for the GM, even where others don't."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from auctions import deals
from auctions.state import load_state
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.readiness import clubs_not_ready
from tests.games import send, undo_last
from tests.market import accept, balance, offer, page_text, picked_in, play, set_balance, spare
from tests.pages import client_for, page_url

pytestmark = pytest.mark.usefixtures("traders")
one_game = pytest.mark.parametrize("rules", ["mswl"])


def lend(club, to, cash=800):
    made = offer(club, to, {"cash": cash}, {"cash": 1})
    accept(to, made)
    return made


def status(offered):
    offered.refresh_from_db()
    return offered.status


def test_it_waits_and_the_gm_can_veto_it(game, club, rival, gm, bob):
    made = offer(club, rival, {"cash": 800}, {"cash": 1})
    assert "gives 799k in value and gets 0k. It waits" in page_text(
        bob.get(page_url("trade", game, 1))
    )
    accept(rival, made)
    assert (made.status, balance(club)) == ("agreed", 1000)
    assert "it is made" in game.mail.get(to=gm, kind="gm").text
    assert "lopsided" in page_text(client_for(gm).get(page_url("admin:trades", game)))
    deals.veto(game, made.number, "A loan", gm)
    play(game)
    assert (status(made), game.entries.filter(cause_kind="trade").count()) == ("vetoed", 0)


def test_cash_that_goes_both_ways_hides_no_loan(club, rival):
    made = offer(club, rival, {"cash": 900}, {"cash": 400})
    accept(rival, made)
    assert made.status == "agreed"


@one_game
def test_small_gifts_add_up_between_the_same_two_clubs(game, club, rival, third, gm):
    assert [lend(club, to, 200).status for to in (rival, third, rival)] == [
        "done",
        "done",
        "agreed",
    ]
    deals.veto(game, 3, "Too much", gm)
    deals.reverse(game, 1, "Too much", gm)
    assert lend(club, rival, 200).status == "done"


def test_unanswered_it_is_made_before_the_session_and_outlasts_its_undo(game, club, rival):
    starter = picked_in(send(club))
    send(rival)
    made = offer(club, rival, {"players": (starter.number,), "cash": 500}, {})
    accept(rival, made)
    assert clubs_not_ready(game) is None
    play(game)
    assert (status(made), audit(game).faults) == ("done", [])
    assert not game.appearances.filter(player=starter, club=club, turn=game.turn).exists()
    assert game.log.filter(text__contains="no GM had answered").filter(text__contains="lopsided")
    undo_last(game)
    assert (status(made), balance(rival)) == ("done", 1500)
    assert load_state(game).clubs[rival.number].player(starter.number)
    play(game)
    assert audit(game).faults == []


@one_game
def test_one_agreed_in_the_last_session_of_trading_is_still_made(game, club, rival):
    play(game, 8 - game.open_session.number)
    set_balance(club, 1000)
    made = lend(club, rival)
    play(game)
    assert (status(made), load_state(game).transfers_open) == ("done", False)


@one_game
def test_it_lapses_at_the_deadline_if_the_cash_has_gone(game, club, rival, third):
    first, second = lend(club, rival), lend(club, third)
    play(game)
    assert (status(first), status(second)) == ("done", "lapsed")
    assert "can't give 800k" in second.why


@one_game
def test_where_every_trade_needs_approval_none_is_made_unanswered(game, club, rival):
    game.trades_need_approval = True
    game.save(update_fields=["trades_need_approval"])
    made = lend(club, rival)
    play(game)
    assert status(made) == "agreed"


@one_game
def test_run_now_says_that_it_will_make_an_unanswered_trade(game, club, rival, gm):
    def page():
        return page_text(client_for(gm).get(page_url("admin:run_now", game)))

    made = lend(club, rival)
    assert "No GM has answered this trade. The run makes it first" in page()
    assert made.summary in page()
    deals.veto(game, made.number, "A loan", gm)
    assert "No GM has answered" not in page()


@one_game
def test_the_report_names_a_starter_whom_the_trade_took(game, club, rival):
    starter = picked_in(send(club))
    accept(rival, offer(club, rival, {"players": (starter.number,), "cash": 500}, {}))
    play(game)
    assert game.notices.filter(text__contains=f"{starter.name} is no longer one of your players")


def test_a_gms_own_goes_to_another_gm(game, club, rival, gm):
    own = rival.manager
    own.is_staff = True
    own.save()
    game.gms.add(own)
    made = lend(club, rival)
    assert [each.to for each in game.mail.filter(kind="gm")] == [gm]
    assert (
        page_url("admin:approve_trade", game, 1)
        not in client_for(own).get(page_url("admin:trades", game)).text
    )
    with pytest.raises(Refused, match="another GM"):
        deals.approve(game, 1, own)
    with pytest.raises(Refused, match="another GM"):
        deals.veto(game, 1, "Second thoughts", own)
    deals.approve(game, 1, gm)
    assert (status(made), balance(rival)) == ("done", 1799)


@one_game
@pytest.mark.parametrize("both", [False, True])
def test_with_no_other_gm_it_is_made_and_marked_in_the_log(game, club, rival, client, both):
    game.gms.set([club.manager, rival.manager] if both else [club.manager])
    assert lend(club, rival).status == "done"
    assert "This trade is lopsided" in page_text(client.get(page_url("public:log", game)))


def test_the_upgrade_values_deals_that_kept_no_worth(game, club, rival):
    cps = {"cps": 1} if game.rules == "manager" else {}
    if cps:
        set_balance(rival, 5, "CP")
    player = spare(club)
    made = offer(club, rival, {"players": (player.number,)}, {"cash": 100} | cps)
    accept(rival, made)
    worth = made.deal.pop("worth")
    if cps:  # His going rate on the day of the deal is not known, so he counts as the least.
        worth[0] = 10 * player.skill
    made.save()
    migration = import_module("auctions.migrations.0002_worth_of_deals")
    migration.add_worth(apps, SimpleNamespace(connection=connection))
    made.refresh_from_db()
    assert made.deal["worth"] == worth
