"""What a manager is told when a move breaks orders that have been sent."""

from dataclasses import replace

import pytest
from django.urls import reverse

from auctions.moves import SPOILED, spoiled_orders
from auctions.state import load_state
from engine.mswl.team.orders import Coaching
from matches.order_checks import check_orders, faults
from tests.games import send, suggested
from tests.pages import words
from tests.staffroom import editing, engine_club


def remove(club, player):
    with editing(club) as own:
        own.players.remove(own.player(player.number))


@pytest.fixture
def orders(club, fixture):
    orders = suggested(club)
    return replace(orders, lineups={fixture.number: orders.lineups[fixture.number]})


@pytest.fixture
def starter(club, fixture, orders):
    return engine_club(club).player(next(iter(orders.lineups[fixture.number].players)))


def test_the_warning_before_a_move_names_the_player_and_the_match(
    game, club, rival, orders, starter
):
    send(club, orders)
    before = load_state(game)
    after = before.copy()
    after.clubs[club.number].players.remove(starter)
    [(_, text)] = spoiled_orders(game, before, after, [club.number])
    assert text == f"{starter.name} starts against {rival}."


def test_the_news_and_the_desk_name_them_once_he_has_gone(client, game, club, rival, starter):
    send(club)
    remove(club, starter)
    fault = f"{starter.name} starts against {rival}, but he is not one of your players."
    assert fault in game.notices.get(topic=SPOILED).text
    client.force_login(club.manager)
    assert fault in words(client.get(reverse("desk:desk", args=[game.slug])).text)


@pytest.mark.parametrize("number", [10**6, 10**30])
def test_a_number_that_was_never_a_player_has_no_name(game, club, fixture, orders, number):
    lineup = orders.lineups[fixture.number]
    if game.rules == "mswl":
        lineup.players[number] = "Fw"
    else:
        orders.lineups[fixture.number] = replace(lineup, coaching=(number,))
    problems = check_orders(club, load_state(game), fixture.session, orders)
    assert any(each.message.startswith("A player ") for each in problems)


@pytest.mark.parametrize("rules", ["mswl"])
def test_each_job_of_an_mswl_player_is_named(game, club, fixture, orders, starter):
    number = starter.number
    coaching = [Coaching(player=number, kind="fitness")]
    orders = replace(orders, coaching=coaching, training=[number], make_room=[number])
    remove(club, starter)
    found = faults(club, load_state(game), fixture.session, orders)
    assert [each.message.split(",")[0] for each in found[1:4]] == [
        f"{starter.name} is to be {what}" for what in ("coached", "trained", "sold to make room")
    ]


@pytest.mark.parametrize("rules", ["manager"])
def test_a_club_is_told_when_the_man_that_it_marks_has_left(game, club, rival, fixture, orders):
    man, lineup = engine_club(rival).players[-1], orders.lineups[fixture.number]
    marker = next(each for each in lineup.starters if each.plays == "DF")
    starters = [replace(s, marks=(man.number,)) if s is marker else s for s in lineup.starters]
    send(club, replace(orders, lineups={fixture.number: replace(lineup, starters=tuple(starters))}))
    remove(rival, man)
    name = engine_club(club).player(marker.player).name
    told = game.notices.get(topic=SPOILED, club=club.number).text
    assert f"Against {rival}: {name} is to mark a player who is not with {rival}." in told
