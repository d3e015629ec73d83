"""A season is played to some session, written as sheets, moved in, and played on."""

from dataclasses import replace
from functools import cache

import pytest

from engine.dice import Dice
from engine.inputs import Inputs
from engine.manager.audit import audit
from engine.manager.outlook import outlook
from engine.manager.resolve import resolve
from engine.manager.season.awards import races
from engine.manager.season.standings import current_tables
from engine.manager.sheet_rows import sheet_rows
from engine.problems import Refused
from engine.season.calendar import Fixture, Result
from tests.engine.manager.listed_season import moved, notes
from tests.engine.manager.season.games import honours, make, paid, run

# Eight clubs have League Cup groups in 1-3, its knockout in 5 and 6, Manager Cup groups in 9-11,
# a semi-final in 12 and the final in 13.
SMALL = 1, 1, 8


def by_dice(fixture):
    dice = Dice("score", fixture.session, fixture.competition, *fixture.clubs)
    fixture.result = Result(home_goals=dice.between(0, 3), away_goals=dice.between(0, 2))
    if fixture.decider != "none" and fixture.winner is None:
        fixture.result = replace(fixture.result, home_shootout=3, away_shootout=4)


@cache
def season_at(session, size=SMALL):
    return run(season_at(session - 1, size), session - 1, by_dice) if session else make(*size)


def played(game):
    return [fixture for fixture in game.fixtures if fixture.result]


def league(game):
    return [fixture for fixture in played(game) if "cup" not in fixture.competition]


def listing(game):
    return sorted(
        (f.session, f.competition, f.round, f.clubs, str(f.result)) for f in game.fixtures
    )


def next_ties(game):
    return {(f.competition, f.clubs) for f in game.fixtures if f.stage and not f.result}


def tie(home, away, score=None, round="", session=None, cup="league-cup"):
    result = score and Result(home_goals=score[0], away_goals=score[1])
    return Fixture(
        number=0,
        season=1,
        session=session,
        competition=cup,
        round=round,
        home=home,
        away=away,
        result=result,
    )


def finish(game):
    """Play to the awards, and check that the next season is a normal one."""
    assert audit(game) == []
    if game.session.kind != "awards":
        game = run(game, game.plan.final, by_dice)
    after = run(game, game.session.number)
    assert audit(game) == audit(after) == []
    assert (after.season, after.still_in, after.unrated_matches) == (game.season + 1, {}, {})
    assert after.competition("league-cup").groups
    return game


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 2, 7), (2, 1, 13)])
def test_every_session_moves_in_as_it_stands_and_ends_with_the_same_honours(size):
    last = season_at(0, size).calendar[-1].number
    titles = [
        (h.title, h.club) for n in range(last) for h in season_at(n + 1, size).journal.honours
    ]
    for session in range(last + 1):
        game = season_at(session, size)
        arrived = moved(game)
        assert listing(arrived) == listing(game), session
        assert current_tables(arrived) == current_tables(game), session
        assert (arrived.plan, arrived.transfers_open) == (game.plan, game.transfers_open)
        assert len(arrived.lots) == len(game.lots)
        # A new game has new computer managers, whose other bids would change the seedings.
        arrived.name_offset = game.name_offset
        given = arrived.journal.honours + finish(arrived).journal.honours * (session < last)
        if session not in game.plan.auctions:  # Other lots would change the seedings.
            assert sorted((h.title, h.club) for h in given) == sorted(titles), session


@pytest.mark.slow
@pytest.mark.parametrize("gap", ["sessions", "rounds", "fixtures", "half the fixtures", "all"])
def test_a_file_with_gaps_has_the_same_league_table_and_the_same_clubs_left(gap):
    size = 1, 2, 7
    for session in range(1, season_at(0, size).calendar[-1].number + 1, 2):
        game = season_at(session, size)
        rows = played(game) if gap in ("fixtures", "all") else game.fixtures
        rows = [f for f in rows if gap != "half the fixtures" or f.result or f.number % 2]
        arrived = moved(
            game, rows, no_sessions=gap in ("sessions", "all"), no_rounds=gap in ("rounds", "all")
        )
        assert current_tables(arrived)[:2] == current_tables(game)[:2], session
        assert next_ties(arrived) == next_ties(game), session
        assert arrived.plan.final == game.plan.final
        finish(arrived)


@pytest.mark.parametrize("sessions", [0, pytest.param(4, marks=pytest.mark.slow)])
def test_the_written_sheets_move_in_again_unchanged(sessions):
    game = make(1, 1, 4)
    for number in range(sessions):
        game = resolve(game, Inputs(), f"seed {number}")
    game.collect(game.clubs[1], game.clubs[1].cash + 75, "k", "A debt")
    arrived = moved(game)
    assert sheet_rows(arrived) == sheet_rows(game)
    assert [[each.score for each in race] for race in races(arrived).values()] == [
        [each.score for each in race] for race in races(game).values()
    ]


def test_a_prize_is_paid_only_for_a_tie_that_is_played_after_the_move():
    game = season_at(6)
    rows = [tie(1, 2, (1, 0), "Semi-final", 5), tie(3, 4, None, "Semi-final", 6)]
    arrived = moved(game, league(game) + rows)
    assert [(c.cash, c.balance("CP")) for c in arrived.clubs.values()] == [
        (c.cash, c.balance("CP")) for c in game.clubs.values()
    ]
    assert {entry.session for entry in arrived.journal.entries} == {6}
    assert "None of those is paid again" in notes(arrived)
    after = run(arrived, 7)
    assert paid(after, "Prize for League Cup") == {4: 1, 3: 2, 1: 4}
    assert [honour.club for honour in honours(after, "League Cup winners")] == [1]


def test_a_cup_that_is_over_keeps_its_honour_and_its_morale_bonus():
    game = season_at(12)
    legs = [tie(7, 8, (3, 0), "Final, 1st leg", 6), tie(8, 7, (1, 0), "Final, 2nd leg", 7)]
    arrived = moved(game, league(game) + legs)
    assert [honour.club for honour in honours(arrived, "League Cup winners")] == [7]
    after = run(arrived, 14)
    assert paid(after, "Prize") == {}
    assert after.clubs[7].morale_bonus >= 0.10 and after.clubs[8].morale_bonus >= 0.07


def test_a_straight_knockout_carries_on_with_its_byes_and_replays_a_draw():
    game = season_at(4)
    rows = [tie(1, 2, (0, 1), "Round 1", 2), tie(3, 4, (2, 2), "Round 1", 2)]
    arrived = moved(game, league(game) + rows)
    assert sorted(arrived.still_in["league-cup"]) == [2, 3, 4, 5, 6, 7, 8]
    assert ("league-cup", (3, 4)) in next_ties(arrived)
    assert sorted(paid(finish(arrived), "Prize for League Cup").values()) == [1, 1, 2, 4]


def test_the_season_is_made_longer_for_a_cup_that_has_more_rounds_left_than_sessions():
    game = season_at(13)
    rows = [tie(n, n + 1, None, "Quarter-final", 13, "manager-cup") for n in (1, 3, 5, 7)]
    arrived = moved(game, league(game) + rows)
    assert arrived.plan.final == 15 and "end in session 15" in notes(arrived)
    assert honours(finish(arrived), "Manager Cup winners")
    later = run(arrived, 14)
    assert listing(moved(later)) == listing(later)


@pytest.mark.parametrize(("session", "to_come"), [(5, True), (13, False), (14, True), (15, True)])
def test_a_league_that_plays_one_round_a_session_keeps_its_own_calendar(session, to_come):
    rows = [
        replace(each, session=int(each.round.split()[1]))
        for each in season_at(13).fixtures_of("division-1")
    ]
    rows = [each if each.session < session else replace(each, result=None) for each in rows]
    arrived = moved(season_at(1), [f for f in rows if f.result or to_come], session=session)
    assert sorted(f.session for f in arrived.fixtures_of("division-1")) == [f.session for f in rows]
    assert "the league ends in session 14" in notes(arrived)
    assert honours(arrived if session == 15 else finish(arrived), "Division 1 champions")


def test_a_lone_fixture_long_after_the_seasons_end_is_refused():
    with pytest.raises(Refused, match="Row 2: It is in session 30"):
        moved(season_at(1), [tie(1, 2, session=30, cup="division-1")])


@pytest.mark.parametrize(
    ("session", "words", "matches"),
    [(1, "groups have been drawn", 12), (4, "drawn as a knockout", 4), (6, "is not played", 0)],
)
def test_a_cup_that_is_in_no_row_is_drawn_afresh_if_it_fits(session, words, matches):
    game = season_at(session)
    arrived = moved(game, league(game))
    assert words in notes(arrived) and len(arrived.fixtures_of("league-cup")) == matches
    assert bool(honours(finish(arrived), "League Cup winners")) == bool(matches)


def test_next_seasons_tv_money_is_forecast_as_usual_when_a_cup_is_not_played():
    game = season_at(12)
    (forecast,) = (each for each in outlook(moved(game, league(game)), 1) if "TV" in each.reason)
    # 14 league matches and 3 in each cup's groups are 12 short of 32.
    assert forecast.amount == 12 * 90


def test_the_results_of_another_competition_are_kept_and_win_no_prize():
    game = season_at(12)
    arrived = moved(game, [*game.fixtures, tie(1, 2, (5, 4), "Final", 3, "Charity Shield")])
    (kept,) = finish(arrived).fixtures_of("charity-shield")
    assert (kept.goals(1), kept.referee) == ((5, 4), None)


def test_preseasons_choices_are_made_and_a_short_roster_is_filled():
    def bare(squads, clubs):
        for row in squads + clubs:
            row.update(dict.fromkeys({"captain", "rival1", "rival2"} & row.keys(), ""))
        del squads[19 : len(game.clubs[1].players)]

    game = season_at(4)
    arrived = moved(game, edit=bare)
    assert all(club.captain and len(club.rivals) == 1 for club in arrived.clubs.values())
    assert (len(arrived.clubs[1].players), arrived.clubs[1].cash) == (21, game.clubs[1].cash)
    assert audit(arrived) == []


@pytest.mark.slow
def test_players_qualify_for_awards_by_the_matches_after_the_move_if_no_ratings_are_given():
    arrived = resolve(moved(season_at(10)), Inputs(), "seed")
    assert all(race for (_, award), race in races(arrived).items() if not award.youth)


@pytest.mark.parametrize(
    ("sheet", "column", "cell", "error"),
    [
        (0, "captain", "maybe", "yes or blank"),
        (0, "pu", "8", "PU must be a whole number from 0 to 7"),
        (0, "rating", "good", "rating must be a number"),
        (1, "morale", "1.5", "morale must be a number from 0 to 1"),
        (1, "rival1", "Nobody", "A rival must be another club"),
        (1, "streak", "WWD", "points from each match"),
    ],
)
def test_a_bad_cell_is_refused_by_its_row(sheet, column, cell, error):
    with pytest.raises(Refused, match=f"Row 2: .*{error}"):
        moved(season_at(1), edit=lambda *sheets: sheets[sheet][0].update({column: cell}))


def test_a_roster_over_the_limit_is_refused_once_its_club_has_played():
    def crowd(squads, clubs):
        squads += [squads[-1] | {"name": f"Extra {n}", "captain": ""} for n in range(6)]

    with pytest.raises(Refused, match="In mid-season the limits are 26 and 5"):
        moved(season_at(2), edit=crowd)


def test_a_session_that_cannot_be_made_right_is_refused_with_what_to_do():
    with pytest.raises(Refused, match=r"sessions 0 \(preseason\) to 14"):
        moved(season_at(1), session=17)
    with pytest.raises(Refused, match=r"Manager Cup has no winner.*earlier session"):
        moved(season_at(13), played(season_at(13)), session=14)


@pytest.mark.slow
def test_play_offs_must_be_the_ones_that_the_tables_give_and_have_a_score_once_over():
    size = 1, 2, 6
    game = season_at(season_at(0, size).plan.play_offs + 1, size)
    rows = [fixture for fixture in game.fixtures if fixture.competition != "play-offs"]
    with pytest.raises(Refused, match=r"play-offs were in session .* List their results"):
        moved(game, rows)
    with pytest.raises(Refused, match="By the tables, the play-offs are"):
        moved(game, [*rows, tie(1, 12, (1, 0), cup="play-offs")])
