import pytest
from django.urls import reverse
from django.utils import timezone

from auctions.moves import edit_state
from auctions.state import load_state
from gamemaster.controls import advance
from matches.orders import send_orders
from tests.games import send


@pytest.fixture
def desk(game, club, client):
    client.force_login(club.manager)
    return lambda: client.get(reverse("desk:desk", args=[game.slug]))


def badges(response):
    return {chore.title: chore.badge for chore in response.context["chores"]}


def test_line_ups_are_to_do_until_sent(club, desk):
    assert badges(desk())["Line-ups"] == "Not sent"
    send(club)
    assert badges(desk())["Line-ups"] == "Sent"


def test_unspent_cps_are_to_do(game, club, desk):
    with edit_state(game) as state:
        state.credit(state.clubs[club.number], 20, "CP", "A gift")
    assert badges(desk())["Coaching"] == "To do"


def test_the_report_has_the_clubs_own_news_and_nobody_elses(game, club, rival, desk):
    advance(game)
    with edit_state(game) as state:
        own, other = state.clubs[club.number], state.clubs[rival.number]
        state.tell("News", "For ann", own, audience="club")
        state.tell("News", "For bob", other, audience="club")
        state.tell("News", "For the GM", own, audience="gm")
    page = desk().text
    assert "For ann" in page
    assert "For bob" not in page
    assert "For the GM" not in page


def test_bans_are_listed(game, club, desk):
    with edit_state(game) as state:
        player = state.clubs[club.number].players[0]
        player.ban = 2
    reasons = [reason for name, reason in desk().context["sidelined"] if name == player.name]
    assert reasons[0].startswith("suspended for")


def test_the_desks_queries_do_not_grow(game, desk, django_assert_max_num_queries):
    for _ in range(3):
        advance(game)
    with django_assert_max_num_queries(28):
        desk()


@pytest.mark.parametrize("ahead", [0, 1])
def test_spoiled_orders_are_on_the_desk_until_they_are_mended(game, club, desk, ahead):
    def send_suggested(replaces):
        orders = game.rulebook.suggest_orders(load_state(game), club.number, session)
        now = timezone.now()
        send_orders(club, 1, session, orders, by=club.manager, arrived=now, replaces=replaces)
        return next(iter(orders.lineups.values()))

    session = game.open_session.number + ahead
    gone = next(iter(send_suggested(0).players))
    with edit_state(game) as state:
        player = state.clubs[club.number].player(gone)
        state.retire(state.clubs[club.number], player)
    (chore,) = (each for each in desk().context["chores"] if each.badge == "Look again")
    assert player.name in chore.text and "against" in chore.text
    send_suggested(1)
    page = desk().text
    assert "Look again" not in page and "Send them again" not in page
