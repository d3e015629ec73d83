"""A whole season of each game's zines, checked against the data."""

import re
from collections import Counter
from string import Formatter

import pytest

from engine.competitions.records import OwnCup
from engine.inputs import Size
from gamemaster.analysing import catch_up
from gamemaster.rulings.competitions import add_cup
from matches.models import Appearance
from tests.factories import ClubFactory, GameFactory
from tests.games import play_season
from tests.zine.claims import Claims, lines_of
from tests.zine.match_claims import goals_of
from zine.editing import plan_issue
from zine.facts import Facts
from zine.lines import Line
from zine.phrases import PHRASES
from zine.reading import read_issue
from zine.writer import Writer

# Such as "Fitness Modifier is now -3", "10 DPs", "SL 13", "II/7 Mf" or "0.05".
WORKING_FIGURES = re.compile(r"Modifier|\b(DPs?|SL|EL|PU|SBY|APP)\b|\w/\d| -\d|bonus of \d\.")


def check_issue(session):
    """Check each claim, and that each of its phrases can be filled in. Return their kinds."""
    claims, kinds = Claims(session), set()
    for line in lines_of(plan_issue(Facts(session))):
        kinds |= claims.check(line)
        for used in range(len(PHRASES[line.kind])):
            text = Writer(dict.fromkeys(PHRASES, used)).sentence(line)
            assert not re.search(r"None|object at|  |^[a-z]", text), text
    return kinds


def check_team(team):
    assert Counter(pick.unit for pick in team) == {
        "goal": 1,
        "defence": 4,
        "midfield": 3,
        "attack": 3,
    }
    assert len({pick.number for pick in team}) == 11
    for pick in team:
        row = Appearance.objects.get(fixture=pick.fixture, player__number=pick.number)
        assert (row.player.name, row.club_id) == (pick.name, pick.club)
        assert (row.position.upper() == "GK") == (pick.unit == "goal")
        scored, conceded = goals_of(row.fixture, row.club)
        verb = "won" if scored > conceded else "lost" if scored < conceded else "drew"
        true = {f"rated {row.rating or 0:.1f}", f"{verb} {scored}–{conceded}"}
        true |= {f"{row.goals} goal", f"{row.assists} assist", f"{row.saves} save"}
        true |= set() if conceded else {"clean sheet"}
        assert {note.removesuffix("s") for note in pick.note.split(", ")} <= true


@pytest.mark.slow
@pytest.mark.one_database
def test_every_claim_of_a_season_is_true(db, rules, gm):
    game = GameFactory(rules=rules, gm=gm, size=Size(divisions=2, clubs=6))
    ClubFactory(game=game, manager__username="ann")
    cup = OwnCup(key="", name="The Tea Cup", first_season=1, clubs=(1, 2, 3, 4), sessions=(2, 3))
    add_cup(game, game.open_session.key, cup, "For fun", gm)
    play_season(game)
    catch_up(game)

    sessions = list(game.sessions.filter(season=1))
    kinds = set().union(*map(check_issue, sessions))
    assert {"title", "promoted", "relegated", "cup_won", "stake", "award_headline"} <= kinds

    issues = {session.run_turn: read_issue(game, session.run_turn) for session in sessions}
    teams = [issue.team for issue in issues.values() if issue.team]
    assert len(teams) > 8
    for team in teams:
        check_team(team)
    stories = [story for issue in issues.values() for story in issue.stories]
    assert not [story for story in stories if re.search(r"[{?]", str(story))]
    assert len({story.headline for story in stories}) > 0.9 * len(stories)
    assert "Tea Cup · Final" in {story.kicker for story in stories}

    # The title leads the issue in which it became certain.
    clinched = game.projections.filter(competition__season=1, competition__division=1, first=1)
    lead = issues[clinched.earliest("turn").turn].stories[0]
    assert re.search("champions|title|win Division 1", lead.headline, re.IGNORECASE)
    assert clinched[0].club.name in lead.headline

    news = game.notices.filter(audience="public").values_list("text", flat=True)
    assert not [text for text in news if WORKING_FIGURES.search(text)]


def test_every_kind_of_line_has_a_check():
    assert all(map(Claims.checker, PHRASES))


def test_no_phrase_starts_with_a_name_whose_first_letter_may_be_small():
    for kind, phrases in PHRASES.items():
        for phrase in phrases:
            before, name, form, _ = next(Formatter().parse(phrase))
            assert before or form == "bare" or name not in ("manager", "beaten", "division"), kind


def test_a_writer_uses_every_phrase_before_it_repeats_one_even_across_issues():
    line, said, used = Line("quiet_headline"), [], {}
    for _ in PHRASES[line.kind]:
        writer = Writer(used)
        said.append(writer.sentence(line))
        used = writer.used
    assert tuple(said) == PHRASES[line.kind]


@pytest.mark.parametrize(
    ("form", "value", "words"),
    [
        ("percent", 0.03, "3%"),
        ("percent", 0.0, "under 1%"),
        ("percent", 0.998, "over 99%"),
        ("point/points", 1, "one point"),
        ("point/points", 0, "no points"),
        ("point/points", -3, "-3 points"),
        ("nth", 3, "third"),
        ("nth", 22, "22nd"),
        ("k", 1250, "1,250k"),
    ],
)
def test_figures_are_put_in_words(form, value, words):
    assert Writer({}).format_field(value, form) == words
