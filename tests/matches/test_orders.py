from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from auctions.state import load_state
from engine.inputs import Size
from engine.problems import Refused
from gamemaster.controls import advance, pause
from matches.orders import orders_in_force, read_orders, send_orders
from matches.state import load_for_orders
from matches.versions import NewerVersion
from tests.factories import ClubFactory, GameFactory
from tests.games import play_to_league_matches, send, suggested

SECOND = timedelta(seconds=1)


def send_for(club, session, orders, replaces=0):
    return send_orders(
        club, 1, session, orders, by=club.manager, arrived=timezone.now(), replaces=replaces
    )


def test_each_save_is_a_new_version_and_the_last_counts(game, club):
    orders = suggested(club)
    send(club, game.rulebook.Orders())
    send(club, orders)
    assert [version.number for version in club.orders.order_by("number")] == [1, 2]
    in_force = orders_in_force(game, 1, game.open_session.number)
    assert read_orders(game, in_force[club.number]) == orders


def test_a_double_click_stores_one_version(game, club):
    session, orders = game.open_session.number, suggested(club)
    assert send_for(club, session, orders) == send_for(club, session, orders)


def test_a_stale_tab_does_not_overwrite_newer_orders(game, club):
    send(club)
    with pytest.raises(NewerVersion):
        send_for(club, game.open_session.number, game.rulebook.Orders(), replaces=0)


def test_a_save_is_judged_by_when_it_arrived(game, club, time_machine):
    deadline = game.open_session.deadline
    time_machine.move_to(deadline + 10 * SECOND)
    with pytest.raises(Refused, match="has passed"):
        send(club, arrived=deadline + SECOND)
    assert send(club, arrived=deadline).number == 1


def test_a_pause_suspends_the_deadline(game, club):
    pause(game)
    assert send(club, arrived=game.open_session.deadline + SECOND).number == 1


def test_orders_for_a_played_or_unknown_session_are_refused(game, club):
    session, orders = game.open_session.number, suggested(club)
    advance(game)
    with pytest.raises(Refused, match="already been played"):
        send_for(club, session, orders)
    with pytest.raises(Refused, match=r"no session 1\.99"):
        send_for(club, 99, orders)


def test_another_clubs_players_are_refused(club, rival):
    mine, theirs = suggested(club), suggested(rival)
    shared = mine.lineups.keys() & theirs.lineups.keys()
    with pytest.raises(Refused):
        send(club, replace(mine, lineups={number: theirs.lineups[number] for number in shared}))
    assert not club.orders.exists()


def test_the_part_loaded_for_orders_gives_what_the_whole_state_gives(rules, gm):
    game = GameFactory(
        rules=rules, size=Size(divisions=3, clubs=4)
    )  # With clubs that it never meets.
    club = ClubFactory(game=game, number=play_to_league_matches(game).home.number, manager=gm)
    whole = load_state(game)
    for session in {f.session for f in whole.fixtures if club.number in f.clubs and not f.result}:
        part = load_for_orders(game, club, session, every_club=False)
        assert len(part.clubs) < len(whole.clubs)
        orders = game.rulebook.suggest_orders(whole, club.number, session)
        assert game.rulebook.suggest_orders(part, club.number, session) == orders
        assert send_for(club, session, orders).session == session
