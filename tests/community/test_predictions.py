from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from community.predictions import league_table, open_fixtures
from community.subjects import match_key
from engine.season.predictions import points
from gamemaster.controls import advance
from tests.community.actions import run_and_read_bonus
from tests.games import undo_last
from tests.pages import client_for, page_url
from web.desk.chores import community_chores


def coupon(game, scores):
    data = {"season": game.open_session.season, "session": game.open_session.number}
    for fixture, (home, away) in scores.items():
        data |= {f"home-{match_key(fixture)}": home, f"away-{match_key(fixture)}": away}
    return data


def send(club, data):
    return (
        client_for(club.manager)
        .post(page_url("community:predictions", club.game), data, follow=True)
        .text
    )


@pytest.mark.parametrize(
    ("predicted", "actual", "won"),
    [
        ((2, 1), (2, 1), 3),
        ((1, 0), (4, 2), 1),
        ((0, 0), (2, 2), 1),
        ((2, 1), (1, 2), 0),
        ((1, 1), (1, 0), 0),
    ],
)
def test_three_points_for_the_score_and_one_for_the_result(predicted, actual, won):
    assert points(predicted, actual) == won


def test_the_table_follows_the_results_through_an_undo(game, club, rival, fixture, client):
    send(club, coupon(game, {fixture: (9, 8)}))
    send(rival, coupon(game, {fixture: (1, 0)}))
    page = fixture.get_absolute_url()
    assert "9–8" not in client_for(rival.manager).get(page).text
    assert (
        'value="9"'
        not in client_for(rival.manager).get(page_url("community:predictions", game)).text
    )
    advance(game)
    game.fixtures.filter(pk=fixture.pk).update(home_goals=9, away_goals=8)
    table = [(row.place, row.name, row.points) for row in league_table(game, 1)]
    assert table == [(1, "ann", 3), (2, "bob", 1)]
    assert "ann</bdi> said 9–8: 3 points" in client.get(page).text
    marked = (
        client_for(rival.manager).get(page_url("community:predictions", game)).context["marked"]
    )
    assert [(str(prediction), won) for _, prediction, won in marked] == [("1–0", 1)]
    undo_last(game)
    assert league_table(game, 1) == []
    assert "stay locked" in send(rival, coupon(game, {fixture: (9, 8)}))
    advance(game)
    assert len(league_table(game, 1)) == 2


@pytest.mark.parametrize(("rules", "bonus"), [("mswl", []), ("manager", [1])])
def test_a_sessions_predictions_are_one_entry_for_the_bonus(game, club, bonus):
    assert community_chores(game, club.manager, timezone.now())[0].text.startswith("Predict")
    for score in ((1, 0), (0, 0)):
        assert "predictions saved" in send(
            club, coupon(game, dict.fromkeys(open_fixtures(game), score))
        )
    assert community_chores(game, club.manager, timezone.now()) == []
    assert run_and_read_bonus(club) == bonus


def test_predictions_lock_at_the_deadline_and_a_stale_form_changes_nothing(game, club, fixture):
    data = coupon(game, {fixture: (7, 0)})
    with time_machine.travel(game.open_session.deadline + timedelta(seconds=1)):
        text = send(club, data)
    assert "The deadline has passed" in text and 'value="7"' in text
    advance(game)
    assert "no longer open" in send(club, data)
    assert not game.predictions.exists()


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("away", ["", "-1", "31", "two"])
def test_a_bad_score_is_refused_and_the_rest_is_kept(game, club, fixture, away):
    text = send(club, coupon(game, {fixture: (7, away)}))
    assert "Nothing was saved" in text and 'value="7"' in text
    assert not game.predictions.exists()
