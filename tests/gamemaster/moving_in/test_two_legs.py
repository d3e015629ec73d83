"""A cup tie that moves in between its legs is decided on aggregate."""

from dataclasses import replace

import pytest
from django.core.management import call_command

from auctions.state import load_state
from clubs.models import Club
from engine.season.calendar import Award, Fixture, Result
from engine.season.rearranging import swap_venues
from gamemaster.analysing import catch_up
from gamemaster.audit import audit
from gamemaster.controls import advance
from leagues.models import Game
from matches import models
from matches.match_files import read_file
from tests.gamemaster.moving_in.conftest import CLUBS
from tests.games import undo_last
from tests.pages import Page, page_url
from tests.zine.claims import Claims
from zine.angles.matches import match_angles
from zine.facts import Facts
from zine.match_story import result

AYR, BALA = CLUBS[:2]


def final(rules, first, second):
    cup = "FA Cup" if rules == "mswl" else "League Cup"
    return [
        ["season", "session", "competition", "round", "home", "away", "score"],
        [5, 2, cup, "Final", AYR, BALA, first],
        [5, 3, cup, "Final", BALA, AYR, second],
    ]


def second_leg():
    return Fixture(
        number=1, season=1, session=1, competition="", round="", home=1, away=2, first_leg=(0, 2)
    )


@pytest.mark.parametrize(
    ("goals", "kicks", "through"),
    [((1, 0), None, 2), ((1, 1), None, 2), ((3, 0), None, 1), ((2, 0), (3, 4), 2)],
)
def test_the_engine_and_the_pages_agree_on_who_goes_through(goals, kicks, through):
    names = "home_goals", "away_goals", "home_shootout", "away_shootout"
    score = dict(zip(names, goals + (kicks or (None, None)), strict=True))
    assert replace(second_leg(), result=Result(**score)).winner == through
    home, away = (Club(pk=n, name=f"Club {n}") for n in (1, 2))
    row = models.Fixture(home=home, away=away, first_leg=[0, 2], **score)
    assert row.settled.startswith(f"Club {through} win")


def test_an_award_gives_the_whole_tie_and_a_swap_turns_the_first_leg_round():
    awarded = Result(home_goals=1, away_goals=0)
    tie = replace(second_leg(), result=awarded, award=Award(reason="", played=awarded))
    assert tie.winner == 1
    swap_venues(None, [tie := second_leg()])
    assert (tie.clubs, tie.first_leg) == ((2, 1), (2, 0))


def test_the_first_leg_counts(client, move_in, squads, rules, rough_odds):
    game = move_in("--season=5", "--session=3", squads=squads, results=final(rules, "20-0", ""))
    tie = game.fixtures.get(round="Final", session=3)
    assert f"0–20 {AYR} from the first leg" in Page(client.get(tie.get_absolute_url())).text
    before = load_state(game).fixtures
    advance(game)
    undo_last(game)
    assert load_state(game).fixtures == before
    session = advance(game)
    catch_up(game)
    tie.refresh_from_db()
    assert game.honours.get(competition=tie.competition.key).club.name == AYR
    assert (tie.extra_time, tie.home_shootout) == (False, None)
    score = f"{20 + tie.away_goals}–{tie.home_goals}"
    assert tie.settled == f"{AYR} win {score} on aggregate"
    assert f"{score} over the two legs" in Page(client.get(session.get_absolute_url())).text
    cup = page_url("public:competition", game, 5, tie.competition.key)
    assert "Second leg" in Page(client.get(cup)).text
    assert audit(game).faults == []

    # With one seed, only the lead that makes the tie level brings the decider.
    match, play = read_file(game, tie.match), game.rulebook.play_match
    assert match.home_lead == -20
    level = play(replace(match, home_lead=tie.away_goals - tie.home_goals), match.seed)
    assert level.extra_time or level.home.shootout is not None

    # The zine tells the truth when the cup's winners lose on the day.
    game.fixtures.filter(pk=tie.pk).update(home_goals=1, away_goals=0)
    facts, claims = Facts(session), Claims(session)
    angles = [each for each in match_angles(facts) if each.match.fixture == tie]
    assert [each.headline.kind for each in angles] == ["cup_won_headline", "survived_headline"]
    assert all(map(claims.check, [result(angles[0].match), *(each.headline for each in angles)]))


def test_a_tie_that_ended_level_on_aggregate_keeps_its_shootout(move_in, squads, rules, tmp_path):
    results = final(rules, "2-1", "1-0 (3-4 pens)")
    game = move_in("--season=5", "--session=4", squads=squads, results=results)
    call_command("workbook", game.slug, tmp_path / "league.xlsx")
    call_command("newgame", "again", rules=rules, workbook=tmp_path / "league.xlsx", seed=1)
    for each in (game, Game.objects.get(slug="again")):
        tie = each.fixtures.get(round="Final", session=3)
        assert tie.settled == f"{AYR} win 4–3 on penalties"
        assert each.honours.get(competition=tie.competition.key).club.name == AYR
