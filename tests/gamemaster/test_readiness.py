import pytest
from django.utils import timezone

from auctions.bids import send_bids
from gamemaster.controls import advance, start
from gamemaster.game_checks import check_games
from gamemaster.run import due_sessions
from gamemaster.undo import undo
from leagues.models import Game
from matches.models import Orders
from tests.factories import GameFactory
from tests.games import send

mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])


@pytest.fixture
def game(game):
    game.runs_when_ready = True
    game.save()
    return game


def runs_now():
    check_games(timezone.now())
    return due_sessions(timezone.now()).exists()


@manager
def test_a_session_is_due_once_the_last_orders_are_in(game, club, rival):
    send(club)
    assert not runs_now()
    send(rival)
    assert runs_now()
    assert "everyone was ready" in game.log.first().text


@manager
def test_a_game_waits_for_its_deadline_unless_its_gm_chose_otherwise(game, club):
    game.runs_when_ready = False
    game.save()
    send(club)
    assert not runs_now()


@mswl
def test_an_auction_waits_until_every_manager_has_bid_or_passed(game, club):
    send(club)
    assert not runs_now()
    send_bids(
        club, 1, game.open_session.number, [], by=club.manager, arrived=timezone.now(), replaces=0
    )
    assert runs_now()


@manager
def test_orders_sent_before_the_last_results_were_known_do_not_count(game, club):
    send(club)
    Orders.objects.update(sent_at=game.sessions.first().opened_at)
    assert not runs_now()
    send(club)  # The very same orders.
    assert runs_now()


@manager
def test_one_games_fault_keeps_no_other_from_its_run(game, club, gm):
    broken = GameFactory(rules="manager", slug="broken", gm=gm)  # It comes first, by name.
    Game.objects.filter(pk=broken.pk).update(runs_when_ready=True)
    broken.seasons.update(calendar=[{}])
    send(club)
    assert runs_now()


@manager
def test_an_undone_session_waits_for_its_deadline(game, club):
    send(club)
    undo(game, advance(game).pk)
    start(game)
    assert not runs_now()


def test_a_game_with_no_managers_does_not_race_away(game):
    assert not runs_now()
