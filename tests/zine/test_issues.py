"""What an issue leads with, and how it follows what the GM does afterwards."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analysis.models import Analysis, Mark, MatchOdds
from analysis.records.kinds import KINDS
from gamemaster import analysing
from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from gamemaster.rulings import competitions
from gamemaster.rulings.results import award_match
from leagues.models import Session
from tests.games import loser_of, undo_last
from tests.pages import Page, count_queries, page_url
from tests.zine.claims import Claims, lines_of
from zine.angles.records import record_angles
from zine.editing import plan_issue
from zine.facts import Facts
from zine.match_story import how_it_went
from zine.publishing import publish, write_issue
from zine.reading import lead_story, read_issue
from zine.writer import Writer

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


@pytest.fixture
def session(game, fixture):
    """A session with league matches, which has been played and written up."""
    played = advance(game)
    catch_up(game)
    return Session.objects.get(pk=played.pk)


def a_win(game):
    played = game.fixtures.filter(match__turn=game.turn, competition__kind="division")
    return next(each for each in played if each.winner)


def write_again(game):
    publish(write_issue(game, Analysis.objects.get(game=game, turn=game.turn)))
    return lead_story(game, game.turn)


def test_a_match_in_which_nobody_played_has_no_account(session):
    played = Facts(session).matches[0]
    assert how_it_went(replace(played, appearances=[], goals=[], dismissals=[]), set()) == []


def make_a_shock(game, **odds):
    fixture = a_win(game)
    MatchOdds.objects.update(home_win=0.4, draw=0.2, away_win=0.4)
    MatchOdds.objects.filter(fixture=fixture).update(home_win=0.03, away_win=0.03, **odds)
    return fixture


@pytest.mark.parametrize(
    ("odds", "kind", "has_figure"),
    [
        ({"runs": 2000}, "exact_odds", True),
        ({"runs": 2000, "from_report": True}, "reported_odds", True),
        ({"runs": 10}, "rough_odds", False),
        ({"runs": 0}, "estimated_odds", True),
    ],
)
def test_a_shock_leads_and_says_how_its_odds_are_known(game, session, odds, kind, has_figure):
    fixture = make_a_shock(game, **odds)
    lead = write_again(game)
    assert lead.fixture == fixture.pk
    assert ("3%" in lead.opening) == has_figure
    [_, line] = plan_issue(Facts(session)).stories[0].paragraphs[0]
    assert Claims(session).check(line) == {kind}


def test_every_kind_of_record_can_be_told_and_an_old_one_leads(game, session):
    facts, fixture = Facts(session), a_win(game)
    assert facts.rows  # These are read now, before the clock is put on by some seasons.
    session.season = 9
    player = fixture.appearances.filter(club=fixture.winner)[0].player
    Mark.objects.all().delete()
    for key, kind in KINDS.items():
        value, old = (20, 30) if kind.lowest_wins else (30, 20)
        own = {"club": fixture.winner, "player": player if kind.section != "Runs" else None}
        own["book"] = None if kind.for_league else fixture.winner
        game.marks.create(turn=game.turn, kind=key, value=value, old_value=old, old_season=2, **own)
    angles = list(record_angles(facts))
    assert len(angles) == len(KINDS)
    for angle in angles:
        assert all(map(Claims(session).check, [angle.headline, *angle.lines]))
        told = Writer({}).paragraph(angle.lines)
        assert told.endswith("It had stood since season 2.")
        assert "None" not in told
    assert "record" in plan_issue(facts).stories[0].headline.kind


def test_the_page_has_the_plain_facts_until_the_issue_is_written(client, game, fixture):
    path = advance(game).get_absolute_url()
    fixture.refresh_from_db()
    plain = Page(client.get(path))
    assert "still being written" in plain.text
    assert fixture.get_absolute_url() in plain.links
    assert "Read issue" not in Page(client.get(game.get_absolute_url())).text

    catch_up(game)
    lead, page = lead_story(game, game.turn), Page(client.get(path))
    for part in (lead.headline, "Team of the session", "At stake next", "Results and tables"):
        assert part in page.text
    assert lead.headline not in str(page.preview) + page.html.partition("</title>")[0]
    for other in (game.get_absolute_url(), page_url("public:feed", game)):
        assert lead.headline in client.get(other).text
    assert client.get(page_url("public:zine", game)).url == path


def test_the_stories_add_one_query_to_a_page(client, game, session):
    paths = game.get_absolute_url(), session.get_absolute_url()
    written = [count_queries(client, path) for path in paths]
    game.issues.all().delete()
    assert written == [count_queries(client, path) + 1 for path in paths]


def test_an_undo_takes_the_issue_back(client, game, session):
    headline = lead_story(game, game.turn).headline
    undo_last(game)
    assert read_issue(game, session.run_turn) is None
    assert headline not in Page(client.get(session.get_absolute_url())).text


def test_an_old_issue_has_todays_names(game, gm, session):
    fixture = make_a_shock(game)
    write_again(game)
    advance(game)
    competitions.rename(game, game.open_session.key, "division-1", "The Premier", "Style", gm)
    game.clubs.filter(pk=fixture.winner.pk).update(name="Odd {club:1} \\1")
    game.players.update(name="Zed")
    issue = read_issue(game, session.run_turn)
    assert issue.stories[0].kicker == "Premier"
    assert "Odd {club:1} \\1" in issue.stories[0].opening
    assert {pick.name for pick in issue.team} == {"Zed"}
    assert "Division 1" not in str(issue)
    assert "The Premier" not in str(issue)
    assert "in the Premier" in str(issue)


def award_to_loser(game, fixture, gm):
    loser = loser_of(fixture)
    award_match(game, game.open_session.key, fixture.number, loser.number, 3, "A ringer", gm)
    catch_up(game)
    return loser


def test_an_award_rewrites_the_latest_issue(game, gm, session):
    fixture = make_a_shock(game)
    loser = award_to_loser(game, fixture, gm)
    issue = read_issue(game, game.turn)
    [story] = [each for each in issue.stories if each.fixture == fixture.pk]
    assert f"The GM has awarded the match against {fixture.winner} to {loser}, 3–0." in str(story)
    assert "minute" not in str(story)
    assert fixture.pk not in {pick.fixture for pick in issue.team}
    [line] = [each for each in lines_of(plan_issue(Facts(session))) if each.kind == "awarded"]
    assert Claims(session).check(line)


def test_an_award_adds_a_correction_to_an_older_issue(client, game, gm, session):
    fixture = make_a_shock(game)
    write_again(game)
    advance(game)
    loser = award_to_loser(game, fixture, gm)
    text = Page(client.get(session.get_absolute_url())).text
    assert f"Since this was written, the GM has awarded the match to {loser}" in text


def test_writing_an_issue_reads_no_orders_bids_or_match_files(game, session):
    with CaptureQueriesContext(connection) as queries:
        write_again(game)
    asked = " ".join(each["sql"] for each in queries)
    assert '"matches_match"."report"' in asked
    for sealed in ('"matches_match"."file"', "matches_orders", "auctions_bids", "gamemaster_run"):
        assert sealed not in asked


def test_an_issue_that_fails_is_tried_again(game, fixture, monkeypatch):
    catch_up(game)
    advance(game)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(analysing, "write_issue", lambda *_: 1 / 0)
        catch_up(game)
    assert read_issue(game, game.turn) is None
    catch_up(game)
    assert read_issue(game, game.turn)


def test_a_session_in_which_nothing_happened_still_has_a_lead(game, session):
    game.matches.all().delete()
    for rows in (game.transfers, game.projections, game.marks):
        rows.all().delete()
    assert write_again(game).opening.endswith(f"session {session.number + 1}.")
    assert read_issue(game, game.turn).team == []
