from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from engine.inputs import Size
from engine.league_records import ListedMatch
from engine.moving_in import notes
from engine.mswl import rulebook
from engine.mswl.season import cups
from engine.mswl.season.calendar import CUP_NAMES
from engine.mswl.season.divisions import league_table
from engine.mswl.sheet_rows import sheet_rows
from engine.problems import Refused
from engine.season.calendar import Result
from tests.engine.mswl.moves import move, rest_of_season, rows, sheet

slow = pytest.mark.slow


def new(divisions, clubs):
    return rulebook.new_game(Size(divisions=divisions, clubs=clubs), "founding")


def in_league(fixture):
    return fixture.competition.startswith("division")


def score(home, away):
    return Result(home_goals=home, away_goals=away)


def row(game, competition, home, away, result=None, **more):
    home, away = (game.clubs[c].name if c in game.clubs else c for c in (home, away))
    return ListedMatch(
        row=None, season=1, competition=competition, home=home, away=away, result=result, **more
    )


def refusal(game, matches, **changes):
    with pytest.raises(Refused) as refused:
        move(game, matches, **changes)
    return " ".join(problem.message for problem in refused.value.problems)


def fixture_list(game):
    return Counter(
        (f.competition, f.session, f.round, f.stage, f.clubs, f.neutral, f.result or f.decider)
        for f in game.fixtures
    )


def prizes(game):
    won = Counter()
    for entry in game.journal.entries:
        if entry.reason.startswith("Prize"):
            won[entry.club] += entry.amount
    return won


@pytest.fixture(scope="module")
def fresh():
    return new(2, 4)


@pytest.fixture(scope="module")
def season():
    """The game at each of its sessions, by number. Its divisions have an odd size."""
    return dict(enumerate(rest_of_season(new(2, 5)), 1))


@slow
@pytest.mark.parametrize("number", range(1, 14))
def test_a_game_moves_in_unchanged_at_any_session_and_plays_on(season, number):
    game = season[number]
    moved = move(game)
    assert moved.session == game.session
    assert fixture_list(moved) == fixture_list(game)
    assert sheet_rows(moved) == sheet_rows(game)
    assert [c.division for c in moved.clubs.values()] == [c.division for c in game.clubs.values()]
    for division in game.divisions:
        assert league_table(game, division) in moved.journal.tables
    for cup in CUP_NAMES:
        assert set(cups.still_in(moved, cup)) == set(cups.still_in(game, cup))
    games = rest_of_season(moved)
    titles = Counter(honour.title for each in games for honour in each.journal.honours)
    for title in ("Division 1 champions", *(f"{name} winners" for name in CUP_NAMES.values())):
        assert titles[title] == 1
    assert games[-1].cup_plans == {}


@slow
def test_prizes_are_paid_once_even_for_cups_won_before_the_move(season):
    assert prizes(rest_of_season(move(season[11]))[1]) == prizes(season[12])
    assert not any(map(prizes, rest_of_season(move(season[12]))))


@slow
@pytest.mark.parametrize("number", [2, 5, 9])
@pytest.mark.parametrize(
    "blank", [{"session": None}, {"round": ""}, {"session": None, "round": ""}]
)
def test_sessions_and_rounds_may_be_left_out(season, number, blank):
    game = season[number]
    moved = move(game, rows(game, **blank))
    for cup in CUP_NAMES:
        assert set(cups.still_in(moved, cup)) == set(cups.still_in(game, cup))
    last = rest_of_season(moved)[-2]
    assert all(cups.best_finishes(last, cup) for cup in CUP_NAMES)


@slow
def test_a_club_with_no_cps_given_is_paid_for_the_open_session(season):
    game = season[4]
    clubs = sheet("clubs", [each | {"cps": ""} for each in sheet_rows(game)[1]])
    moved = move(game, clubs=clubs)
    paid = Counter()
    for entry in game.journal.entries:
        if entry.currency == "CP" and entry.session == 4:
            paid[entry.club] += entry.amount
    assert {club.number: club.balance("CP") for club in moved.league_clubs} == paid


def test_debts_nmrs_and_coaching_carry_on(fresh):
    game = fresh.copy()
    club = game.clubs[1]
    game.collect(club, club.cash + 70, "k", "Fine")
    club.nmrs, club.schoolboys_found, club.players[0].coached = 2, 3, 1
    moved = move(game, session=3, matches=[])
    assert sheet_rows(moved) == sheet_rows(game)
    assert (moved.clubs[1].debt("k"), moved.clubs[1].nmrs) == (70, 2)


def test_listed_fixtures_keep_their_sessions_and_the_rest_are_spread_evenly():
    game = new(1, 10)
    played = [replace(m, result=score(1, 0)) for m in rows(game, in_league) if m.session < 5]
    kept = row(game, "First Division", played[0].away, played[0].home, session=6)
    moved = move(game, [*played, kept], session=5)
    league = [f for f in moved.fixtures if in_league(f) and not f.result]
    named = {(moved.clubs[f.home].name, moved.clubs[f.away].name): f.session for f in league}
    assert named[kept.home, kept.away] == 6
    assert set(Counter((f.session, club) for f in league for club in f.clubs).values()) == {2}


@pytest.mark.parametrize("name", ["Div 1", "League", "D1", "The Premiership"])
def test_a_division_goes_by_any_name(fresh, name):
    moved = move(fresh, [row(fresh, name, 1, 2, score(2, 0))], session=3)
    assert moved.journal.tables[0].rows[0].points == 3


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        (("League", 1, "Nobody"), "Row 3: No club called “Nobody”"),
        (("League", 3, 3), "against itself"),
        (("League", 1, 5), "not in one division"),
        (("League", 1, 2), "is already in row 2"),
        (("League", 3, 4, score(1, 1), 3), "session 3 is still to be played"),
        (("League", 3, 4, None, 2), "session 2 is over"),
        (("League", 3, 4, None, 11), "League matches end in session 10"),
        (("League", 3, 4, None, 30), "sessions 1 to 11"),
    ],
)
def test_a_bad_row_is_named(fresh, more, fault):
    bad = row(fresh, *more[:4], session=more[4] if more[4:] else None)
    assert fault in refusal(fresh, [row(fresh, "League", 1, 2, score(1, 0)), bad], session=3)


def test_a_score_needs_a_session_that_is_over(fresh):
    played = [row(fresh, "League", 1, 2, score(1, 0))]
    assert "Say which session" in refusal(fresh, played, session=None)
    assert "sessions 1 to 13" in refusal(fresh, played, session=14)
    assert "don't fit" in refusal(fresh, played, session=11)


def test_a_competition_that_the_rules_lack_keeps_its_results(fresh):
    listed = [row(fresh, "Charity Shield", 1, 2, score(3, 2)), row(fresh, "Charity Shield", 3, 4)]
    moved = move(fresh, listed, session=2)
    assert [f.result for f in moved.fixtures_of("charity-shield")] == [score(3, 2)]
    assert not any(each.played for each in moved.journal.tables[0].rows)


def test_a_cup_that_no_longer_fits_is_not_held(fresh):
    moved = move(fresh, [], session=9)
    assert [each.kind for each in moved.competitions] == ["division", "division"]
    assert sum("comes back next season" in note for note in notes(moved)) == 4


def test_a_cup_with_too_many_rounds_left_is_refused(fresh):
    listed = [row(fresh, "FA Cup", 1, 2, score(1, 0))]
    assert "can't be finished" in refusal(fresh, listed, session=10)


def test_a_club_that_is_only_in_the_cups_is_a_non_league_club(fresh):
    squads, clubs = sheet_rows(fresh)
    name = fresh.clubs[10].name
    squads, clubs = ([each for each in part if each["club"] != name] for part in (squads, clubs))
    moved = move(fresh, squads=sheet("squads", squads), clubs=sheet("clubs", clubs))
    assert (moved.clubs[10].name, moved.clubs[10].seat) == (name, "non-league")


@slow
def test_a_cup_of_another_format_carries_on_as_a_knockout(fresh):
    listed = [
        row(fresh, "F.A. Cup", 1, 2, score(3, 0), round="Round 1, first leg"),
        row(fresh, "F.A. Cup", 3, 4, score(1, 1), round="1"),
        *(row(fresh, "F.A. Cup", n, n + 1, score(1, 0), round="1") for n in (5, 7, 9)),
        row(fresh, "F.A. Cup", 2, 1, score(1, 0), round="Round 1, second leg"),
    ]
    moved = move(fresh, listed, session=4)
    assert cups.still_in(moved, "fa-cup") == [1, 3, 4, 5, 7, 9]
    last = rest_of_season(moved)[-2]
    later = [f for f in last.fixtures_of("fa-cup") if f.session >= 4]
    assert (later[0].clubs, later[-1].round, later[-1].session) == ((4, 3), "Final", 10)
    assert {club for f in later for club in f.clubs} == {1, 3, 4, 5, 7, 9}
    assert cups.best_finishes(last, "fa-cup")[0] == [later[-1].winner]


@pytest.mark.parametrize("size", [13, 20])
def test_a_big_division_meets_once_with_even_venues(size):
    game = new(1, size)
    home_wins = [row(game, "League", 1, away, score(1, 0)) for away in range(2, 7)]
    for each in (game, move(game, home_wins, session=4)):
        league = each.fixtures_of("division-1")
        pairs = sorted(tuple(sorted(f.clubs)) for f in league)
        assert pairs == list(combinations(range(1, size + 1), 2))
        assert set(Counter(f.home for f in league).values()) == {(size - 1) // 2, size // 2}


@slow
def test_four_divisions_of_twenty_play_a_season():
    games = rest_of_season(new(4, 20))
    assert all(cups.best_finishes(games[-2], cup) for cup in CUP_NAMES)
    assert set(Counter(club.division for club in games[-1].league_clubs).values()) == {20}


def test_bad_squads_and_bad_results_are_listed_together(fresh):
    squads = sheet_rows(fresh)[0]
    squads[0]["skill"] = 99
    message = refusal(fresh, [row(fresh, "League", 1, "Nobody")], squads=sheet("squads", squads))
    assert "Skill Level must be" in message and "“Nobody”" in message


def test_far_too_many_matches_are_refused_at_once(fresh):
    assert "Check the season column" in refusal(fresh, [row(fresh, "FA Cup", 1, 2)] * 601)


def test_clubs_that_finished_level_play_off_or_bring_their_play_off(fresh):
    def result(match):
        home, away = (names.index(name) % 4 for name in (match.home, match.away))
        both_lead = {home, away} == {0, 1} and match.competition == "Division 2"
        return score(0, 0) if both_lead else score(int(home < away), int(away < home))

    names = [club.name for club in fresh.clubs.values()]
    league = [replace(match, result=result(match)) for match in rows(fresh, in_league)]
    (decider,) = move(fresh, league, session=11).fixtures_in(11)
    assert set(decider.clubs) == {5, 6}
    assert "finished level in Division 2" in refusal(fresh, league, session=12)
    moved = move(fresh, [*league, row(fresh, "Play-off", 5, 6, score(0, 1))], session=12)
    assert [moved.clubs[number].division for number in (4, 5, 6)] == [2, 2, 1]


def test_a_big_division_that_is_meeting_twice_goes_on_doing_so():
    game = new(1, 14)
    pairs = [pair for club in range(1, 15, 2) for pair in ((club, club + 1), (club + 1, club))]
    moved = move(game, [row(game, "League", *pair, score(1, 0)) for pair in pairs], session=2)
    assert len(moved.fixtures_of("division-1")) == 14 * 13
