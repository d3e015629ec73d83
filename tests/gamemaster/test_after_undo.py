"""What an undo, and the run after it, do to all that people had planned or been told."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from auctions.moves import edit_state
from auctions.state import load_state
from clubs.seats import appoint
from engine.club_names import NEW_NAMES
from engine.clubs import Shape
from engine.inputs import Size
from gamemaster.audit import audit
from gamemaster.controls import advance, is_early, postpone, start
from gamemaster.game_checks import check_games
from gamemaster.planning import plan_divisions, plan_settings, planned_settings
from gamemaster.undo import later_changes
from leagues.documents import from_data
from leagues.seasons import season_settings
from matches.missing_orders import missing_clubs
from tests.factories import GameFactory
from tests.games import play_once, play_season, send, undo_last

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def award(game, number=1):
    with edit_state(game) as state:
        state.credit(state.clubs[number], 1, "k", "A gift")
        state.tell("Fines and awards", "A club was awarded 1k.")


def nmr_news(game, club):
    return " ".join(game.notices.filter(club=club.number).values_list("text", flat=True))


@pytest.fixture
def second_season(game):
    play_once(game, "a season", lambda: play_season(game))


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("redrawn", [True, False])
def test_orders_for_matches_drawn_again_count_as_missing(game, second_season, gm, client, redrawn):
    undo_last(game)
    club = game.clubs.first()
    appoint(club, gm)
    advance(game)
    send(club)
    undo_last(game)
    if redrawn:
        plan_divisions(game, Shape(sizes=((6,),)), gm)
    advance(game)
    told = game.mail.filter(to=gm, kind="spoiled", text__contains="drawn again")
    check_games(game.open_session.deadline - HOUR)
    reminded = game.mail.filter(to=gm, kind="reminder")
    assert [told.count(), reminded.count(), missing_clubs(game).count()] == [redrawn] * 3
    client.force_login(gm)
    console = client.get(reverse("admin:console", args=[game.slug])).text
    assert f"{int(not redrawn)} of 1 sent" in console


@pytest.mark.parametrize("undos", [1, 2])
def test_a_postponement_outlives_the_undoing_of_earlier_sessions(game, undos):
    advance(game)
    advance(game)
    key, chosen = game.open_session.key, timezone.now() + 30 * DAY
    postpone(game, key, chosen)
    for _ in range(undos):
        undo_last(game)
    for _ in range(undos):
        advance(game)
    assert (game.open_session.key, game.open_session.deadline) == (key, chosen)


def test_undoing_an_early_run_brings_its_postponed_deadline_back(game):
    chosen = timezone.now() + 30 * DAY
    postpone(game, game.open_session.key, chosen)
    advance(game)
    undo_last(game)
    start(game)
    assert game.open_session.deadline == chosen


def test_a_postponement_that_has_come_too_near_is_moved_and_the_log_says_so(game):
    advance(game)
    postpone(game, game.open_session.key, timezone.now() + HOUR)
    undo_last(game)
    advance(game)
    assert game.open_session.deadline > timezone.now() + 3 * DAY
    assert game.log.filter(text__contains="past or too near").exists()


def test_rules_chosen_in_a_seasons_first_session_wait_for_the_next(game, second_season, gm):
    present = season_settings(game)
    chosen = replace(present, market=replace(present.market, lopsided_margin=123))
    plan_settings(game, chosen, ["A change"], gm)
    undo_last(game)
    assert from_data(game.rulebook.Settings, planned_settings(game)) == present
    advance(game)
    assert season_settings(game) == present
    assert from_data(game.rulebook.Settings, planned_settings(game)) == chosen


def test_a_missed_deadline_is_still_an_nmr_after_a_correction(game, club, time_machine):
    time_machine.move_to(game.open_session.deadline + HOUR)
    advance(game)
    marked = nmr_news(game, club)
    undo_last(game)
    award(game)
    assert not is_early(game.open_session, timezone.now())
    advance(game)
    for news in (marked, nmr_news(game, club)):
        assert "marked NMR" in news or "is NMR 1" in news


def test_a_manager_who_came_after_the_undone_deadline_gets_no_nmr(game, fixture, gm, time_machine):
    time_machine.move_to(game.open_session.deadline + HOUR)
    advance(game)
    appoint(fixture.home, gm)
    undo_last(game)
    advance(game)
    assert "You have no NMR for it" in nmr_news(game, fixture.home)


def test_a_club_that_comes_back_gets_its_name_back(db, gm):
    game = GameFactory(rules="mswl", size=Size(divisions=1, clubs=5), gm=gm)
    names = dict(game.clubs.values_list("number", "name"))
    plan_divisions(game, Shape(sizes=((4,),), leaving=(1,)), gm)
    play_season(game)
    for number, name in ((2, names[1].upper()), (3, names[2]), (4, "Newtown")):
        game.clubs.filter(number=number).update(name=name)
    assert len(later_changes(game)) == 2
    undo_last(game)
    assert dict(game.clubs.values_list("number", "name")) == names | {4: "Newtown"}
    assert audit(game).faults == []


def test_the_log_and_the_managers_are_told_what_was_taken_back(game, club):
    advance(game)
    award(game)
    undo_last(game)
    line = "Also taken back: A club was awarded 1k."
    assert line in game.log.get(text__contains="was undone").text
    assert line in game.mail.get(to=club.manager, subject__endswith="was undone").text


def test_a_new_stadium_name_stays_and_is_not_listed_as_taken_back(game):
    advance(game)
    with edit_state(game) as state:
        state.clubs[1].stadium = "The Rec"
        state.tell(NEW_NAMES, "They now play at The Rec.", state.clubs[1])
    assert later_changes(game) == []
    undo_last(game)
    assert load_state(game).clubs[1].stadium == "The Rec"
