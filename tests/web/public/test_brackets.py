import pytest

from auctions.state import load_state
from clubs.models import Club
from engine.inputs import Size
from gamemaster.controls import advance
from gamemaster.rulings.results import adjust_points
from matches.models import Fixture
from tests.factories import GameFactory
from tests.games import play_season, undo_last
from tests.pages import Page, page_url
from web.public.matches.brackets import bracket, cup_winner

A, B, C, D, E = (Club(pk=number, name=name) for number, name in enumerate("ABCDE", 1))


def tie(stage, home, away, *score, **more):
    goals = dict(zip(("home_goals", "away_goals"), score, strict=False))
    return Fixture(stage=stage, round=f"Round {stage}", home=home, away=away, **goals, **more)


def test_ties_and_byes_line_up_with_the_ties_that_they_feed():
    fixtures = [tie(1, A, B, 0, 1), tie(2, E, C, 2, 0), tie(2, B, D, 1, 3), tie(3, D, E)]
    rounds = bracket(fixtures, byes=[C, D, E])
    assert [[each.clubs for each in round.ties] for round in rounds] == [
        [[A, B], [D], [E], [C]],
        [[B, D], [E, C]],
        [[D, E]],
    ]
    assert cup_winner(rounds) is None


def test_a_replay_joins_its_tie_with_the_goals_the_right_way_round():
    [round] = bracket([tie(1, A, B, 1, 1), tie(1, B, A, 3, 2)], byes=[])
    assert [tuple(entry) for entry in round.ties[0].entries] == [
        (A, [1, 2], None, False),
        (B, [1, 3], None, True),
    ]


def test_a_tie_whose_winner_is_not_in_the_next_round_comes_last():
    first, _ = bracket([tie(1, A, B, 1, 0), tie(1, C, D, 1, 0), tie(2, C, E)], byes=[])
    assert [each.clubs for each in first.ties] == [[C, D], [A, B]]


def test_a_shootout_decides_a_final():
    final = tie(1, A, B, 2, 2, home_shootout=3, away_shootout=4, extra_time=True)
    assert cup_winner(bracket([final], byes=[])) is None
    final.round = "Final"
    assert cup_winner(bracket([final], byes=[])) == B
    assert final.settled == "B win 4–3 on penalties after extra time"


@pytest.mark.django_db
def test_byes_are_shown_as_soon_as_the_first_round_is_drawn(client):
    # Four league clubs and two from the non-league, in a bracket of eight.
    game = GameFactory(rules="mswl", size=Size(divisions=1, clubs=4))
    page = Page(client.get(page_url("public:competition", game, 1, "fa-cup")))
    assert game.clubs.count() == 6
    first_round = game.fixtures.filter(competition__key="fa-cup")
    resting = set(game.clubs.all()) - {club for each in first_round for club in each.clubs}
    one, other = sorted(club.name for club in resting)
    assert f"Byes to the next round: {one}, {other}." in page.text
    assert page.html.count('class="tie"') == 2


@pytest.mark.django_db
def test_a_past_seasons_cups_name_the_winners_in_the_roll_of_honour(client, rules):
    game = GameFactory(rules=rules)
    play_season(game)
    for cup in game.competitions.filter(season=1, kind="cup"):
        winner = game.honours.filter(season=1, competition=cup.key)[0].club
        assert f"Winners {winner}" in Page(client.get(cup.get_absolute_url())).text


@pytest.mark.slow
def test_a_tie_that_an_undo_changes_keeps_its_place_in_a_seeded_bracket(client, gm):
    game = GameFactory(rules="manager", size=Size(divisions=1, clubs=8), gm=gm)
    cup = game.competitions.filter(kind="cup")[0]
    while not (top := cup.fixtures.filter(stage=1).first()):
        advance(game)
    undo_last(game)
    adjust_points(game, game.open_session.key, cup.key, top.away.number, -20, "Fraud", gm)
    advance(game)

    ties = client.get(cup.get_absolute_url()).context["rounds"][0].ties
    shown = [club.number for each in ties for club in each.clubs]
    assert shown == load_state(game).still_in[cup.key]
    assert ties[0].matches[0].number > ties[1].matches[0].number
