"""What a GM might learn by using a GM's powers, which a walk of the pages wouldn't show."""

from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from auctions.moves import Moment, edit_state
from auctions.offers import offers_of
from clubs.seats import appoint
from engine.manager.match import TeamConditional
from engine.manager.team.orders import Orders, Preseason
from gamemaster.accounts import issue_reset_link
from gamemaster.controls import advance, pause
from gamemaster.seats import dismiss
from matches.permissions import clubs_with_visible_orders, visible_orders
from tests import market
from tests.access.requests import CSRF_TOKEN, rolled_back
from tests.factories import ClubFactory, UserFactory
from tests.games import send, suggested
from tests.order_forms import Tab
from tests.pages import client_for
from web.manager.friendlies import challenge

mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])


def replace_manager(club, successor, gm):
    game = club.game
    dismiss(club, club.manager_id, "vacant", "A change", gm)
    appoint(club, successor)
    club.game = game


@mswl
def test_taking_a_club_over_shows_nothing_of_its_spoiled_orders(game, gm, club):
    player = market.picked_in(send(club))
    with edit_state(game) as state:
        side = state.clubs[club.number]
        state.retire(side, side.player(player.number))
    desk, told = reverse("desk:desk", args=[game.slug]), f"{player.name} starts against"
    assert told in market.page_text(client_for(club.manager).get(desk))
    replace_manager(club, gm, gm)
    assert told not in market.page_text(client_for(gm).get(desk))


@manager
@pytest.mark.parametrize("sealed", [False, True])
def test_a_new_manager_starts_from_the_last_side_unless_it_is_sealed(game, gm, club, sealed):
    game.seals_match_files = sealed
    game.save()
    orders = suggested(club)
    plan = {"team_conditionals": (TeamConditional(when="T>=83", tactic="S"),)}
    send(club, Orders(lineups={n: replace(each, **plan) for n, each in orders.lineups.items()}))
    advance(game)
    replace_manager(club, gm, gm)
    assert any("83" in v for k, v in Tab(club).values.items() if "team_conditionals" in k) != sealed


@mswl
def test_a_manager_who_comes_back_reads_their_own_orders_and_offers(game, gm, club, rival):
    ann = club.manager
    pause(game)
    version, offer = send(club), market.offer(club, rival)
    advance(game)
    replace_manager(club, ann, gm)
    assert list(visible_orders(club, ann)) == [version]
    assert list(offers_of(club)) == [offer]


@mswl
def test_a_report_links_only_to_the_orders_that_its_reader_may_open(game, gm, club, rival):
    version, ann = send(club), club.manager

    def linked(reader):
        return clubs_with_visible_orders([club, rival], reader, version.season, version.session)

    assert (linked(ann), linked(rival.manager), linked(gm)) == ([club], [], [])
    club.orders.update(sent_by=gm)
    assert (linked(ann), linked(rival.manager), linked(gm)) == ([club], [], [club])
    advance(game)
    replace_manager(club, successor := UserFactory(), gm)
    assert linked(successor) == []


@mswl
def test_a_reset_link_for_a_dismissed_manager_is_logged_too(game, gm, club):
    ann = club.manager
    dismiss(club, ann.pk, "vacant", "A change", gm)
    issue_reset_link(ann, gm)
    assert "resets the password of ann" in game.log.first().text
    assert game.mail.filter(to=ann, kind="account").exists()


@manager
def test_a_manager_gets_a_receipt_for_orders_that_replace_their_own(game, gm, club):
    send(club)
    Tab(club, gm).press("pick-all").send()
    receipts = game.mail.filter(kind="receipt", about=club.orders.latest("pk").pk)
    assert {each.to for each in receipts} == {gm, club.manager}


@manager
def test_ordering_for_a_friendly_shows_nothing_of_the_preseason_choices(game, gm, db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    club, other = game.clubs.all()[:2]
    ann = UserFactory(username="ann")
    club = ClubFactory(game=game, number=club.number, manager=ann)
    challenge(club, Moment(1, 0, timezone.now()), other.number, 0, at_home=True)
    friendly = game.fixtures.get(session=0).number
    preseason = reverse("manager:preseason", args=[game.slug])

    def pages(choices):
        """What the GM sees, and what the manager does."""
        with rolled_back():
            send(club, Orders(preseason=choices))
            tab = Tab(club, gm)
            buttons = ("pick-all", f"odds:{friendly}", "review", "restore:1")
            seen = [tab.html, *(tab.post(button).text for button in buttons)]
            assert tab.press("pick-all").send().preseason == choices
            seen += [tab.html, tab.open().html, tab.press("restore:2").html]
            own = client_for(ann).get(preseason).text
        return CSRF_TOKEN.sub("", "".join(seen)), CSRF_TOKEN.sub("", own)

    one = pages(Preseason(cps=0, rivals=(other.number,)))
    another = pages(Preseason(cps=20))
    assert one[0] == another[0]
    assert one[1] != another[1]
