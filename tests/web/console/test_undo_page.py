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
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.run import run_if_due
from gamemaster.undo import undo
from leagues.models.season import hash_of
from leagues.sessions import set_deadline
from tests.games import open_fixtures, send

pytestmark = pytest.mark.both_databases  # In both rule sets, which store different details.


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def game(game):
    """With real seeds, since a test game's never change."""
    game.test_seed = ""
    game.save()
    return game


def test_undo_first_lists_later_changes_and_then_takes_them_back(console, game):
    assert "nothing to undo" in console.get("undo")
    before = load_state(game)
    advance(game)
    console.submit("correct_player", 1, ban=9, reason="A brawl")
    assert "Reason: A brawl" in console.get("undo")
    console.submit("undo", reason="Wrong day")
    assert (load_state(game), game.status) == (before, "paused")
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


CHANGES = {
    "a seat": lambda console: hand_over(console.game.clubs.first(), "vacant"),
    "a manager": lambda console: appoint(console.game.clubs.first(), console.game.gms.get()),
    "a rule": lambda console: console.submit("rule_settings", "squad", **{"squad.gpps": 20}),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_change_made_once_the_seed_is_known_brings_a_new_one(console, game, change, when):
    session = advance(game)
    if when == "after":
        undo(game, session.pk)
    CHANGES[change](console)
    if when == "before":
        undo(game, session.pk)
    assert game.sessions.last().seed != session.seed
    advance(game)
    assert audit(game).faults == []


def test_the_run_itself_never_uses_a_known_seed_on_anything_changed(game):
    session = advance(game)
    undo(game, session.pk)
    game.players.filter(number=1).update(skill=17)
    assert advance(game).seed != session.seed


def test_undo_keeps_tenures_true(game, gm):
    session = advance(game)
    appoint(game.clubs.first(), gm)
    assert gm.tenures.get().first_turn == 2
    undo(game, session.pk)
    assert gm.tenures.get().first_turn == 1


def test_the_fairness_page_shows_every_hash_but_only_seeds_that_were_played(console, game):
    undone = advance(game)
    undo(game, undone.pk)
    hand_over(game.clubs.first(), "vacant")
    played = advance(game)
    page = Client().get(reverse("public:fairness", args=[game.slug])).text
    for seed in (undone.seed, played.seed):
        assert seed in page and hash_of(seed) in page
    assert game.open_session.seed_hash in page and game.open_session.seed not in page
    fates = ("the seed matches", "and then undone", "Still secret", "Never used")
    assert [page.count(fate) for fate in fates] == [1, 1, 1, 1]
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


def test_orders_sent_since_are_used_where_their_match_survives_a_new_draw(game, gm):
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


def test_a_new_draw_never_takes_the_numbers_that_orders_for_an_undone_one_name(game):
    def drawn():
        return list(game.fixtures.filter(turn=1).values_list("number", "home", "away"))

    session = advance(game)
    first = drawn()
    undo(game, session.pk)
    hand_over(game.clubs.first(), "vacant")
    advance(game)
    second = drawn()
    assert min(second)[0] > max(first)[0]
    undo(game, session.pk)
    advance(game)
    assert drawn() == second
    assert audit(game).faults == []
