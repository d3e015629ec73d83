from itertools import permutations

import pytest
from django.db.models import Q
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from auctions.moves import edit_state
from auctions.state import load_state
from clubs.seats import appoint, hand_over
from engine.manager.season.friendlies import arrange_friendly, check_friendly, friendly_sessions
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.run import run_if_due
from gamemaster.undo import undo
from leagues.models.season import hash_of
from leagues.sessions import set_deadline
from tests.games import as_undone, open_fixtures, send

pytestmark = pytest.mark.both_databases  # In both rule sets, which store different details.


@pytest.fixture
def rules():
    return "mswl"


def test_undo_first_lists_later_changes_and_then_takes_them_back(console, game):
    assert "nothing to undo" in console.get("undo")
    before = load_state(game)
    advance(game)
    console.submit("correct_player", 1, ban=9, reason="A brawl")
    assert "Reason: A brawl" in console.get("undo")
    console.submit("undo", reason="Wrong day")
    assert (as_undone(load_state(game)), game.status) == (as_undone(before), "paused")
    assert "undone. Reason: Wrong day" in game.log.first().text


def test_a_change_that_the_gm_was_not_shown_stops_the_undo(console, game):
    session = advance(game)
    console.submit("correct_player", 1, ban=9, reason="A brawl")
    page = console.post("undo", season=session.season, session=session.number, listed=0, reason="x")
    assert "More has happened" in page and 'name="listed" value="1"' in page
    assert game.turn == 1


def test_running_an_untouched_session_again_keeps_its_nmr_marks(console, game, club):
    session = game.open_session
    set_deadline(session, timezone.now(), forced=True)
    run_if_due(session.pk)
    console.submit("undo", reason="x")
    console.submit("run_now")
    run_if_due(session.pk)
    club.refresh_from_db()
    assert club.detail["nmrs"] == 1


def test_the_gm_reopens_a_club_by_name_and_can_take_that_back(console, game, club, rival):
    assert "has not been undone" in console.post("reopen")
    first = send(club)
    undo(game, advance(game).pk)
    assert "Reopen a club’s orders" in console.get("console")
    console.submit("reopen", clubs=[club.number], reason="Wrong sheet")
    assert f"reopened the orders of {club}" in game.log.first().text
    assert game.mail.filter(to=club.manager, text__contains="Wrong sheet").exists()
    assert send(club, game.rulebook.Orders()).number == 2
    with pytest.raises(Refused, match="Only the GM"):
        send(rival)
    console.submit("take_back", 1, reason="The wrong club")
    assert list(club.orders.all()) == [first]
    with pytest.raises(Refused, match="Only the GM"):
        send(club)


def test_undo_keeps_tenures_true(game, gm):
    session = advance(game)
    appoint(game.clubs.first(), gm)
    assert gm.tenures.get().first_turn == 2
    undo(game, session.pk)
    assert gm.tenures.get().first_turn == 1


def test_the_fairness_page_shows_every_hash_but_only_seeds_that_were_played(console, game):
    game.test_seed = ""
    game.save()
    undone = advance(game)
    undo(game, undone.pk)
    played = advance(game)
    page = Client().get(reverse("public:fairness", args=[game.slug])).text
    for seed in (undone.seed, played.seed):
        assert seed in page and hash_of(seed) in page
    assert game.open_session.seed_hash in page and game.open_session.seed not in page
    fates = ("the seed matches", "and then undone", "Still secret", "Never played")
    assert [page.count(fate) for fate in fates] == [1, 1, 1, 1]
    assert f"{game.matches.count()} of the session’s matches use this seed" in page
    assert "No roll in the session as it now stands uses this seed" in page
    assert "All is in order" in console.post("audit")


def test_a_seed_swapped_before_the_run_is_found_though_every_match_replays(console, game):
    game.sessions.update(seed="chosen")
    advance(game)
    assert audit(game).faults == [
        "Season 1, session 1: its seed doesn't match the hash that was published."
    ]
    assert "The audit found" in console.post("audit")


@pytest.mark.parametrize("rules", ["manager"])
def test_a_friendly_arranged_since_is_listed_once(console, game):
    advance(game)
    while not friendly_sessions(state := load_state(game)):
        advance(game)
    session = friendly_sessions(state)[0]
    home, away = next(
        pair for pair in permutations(state.clubs, 2) if not check_friendly(state, *pair, session)
    )
    with edit_state(game) as state:
        arrange_friendly(state, home, away, session)
    assert console.get("undo").count("is arranged") == 1


def test_orders_sent_since_are_used_where_their_match_survives_an_undo(game, gm):
    club = game.clubs.first()
    appoint(club, gm)
    advance(game)
    session = advance(game)
    version = send(club)
    league = open_fixtures(game).filter(Q(home=club) | Q(away=club), competition__division=1)
    assert league and {str(each.number) for each in league} <= version.data["lineups"].keys()
    undo(game, session.pk)
    hand_over(game.clubs.all()[1], "vacant")
    advance(game)
    played = advance(game)
    assert played.run.orders_used == [[club.number, version.number]]
    assert audit(game).faults == []
