from collections import Counter
from itertools import groupby

import pytest

from analysis.records.kinds import KINDS
from analysis.records.reading import standing
from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from matches.club_records import ClubFixture
from matches.queries import involving
from tests import market
from tests.factories import ClubFactory
from tests.games import play_season

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


def book(game, club=None):
    return {mark.kind: mark for mark in standing(game.marks.filter(book=club))}


@pytest.mark.slow
def test_a_seasons_records_are_those_of_its_results(game, few_runs):
    play_season(game)
    catch_up(game)
    league = book(game)
    assert len(league) >= 12 and set(league) <= set(KINDS)
    played = game.fixtures.exclude(home_goals=None).order_by("match__pk")
    assert league["biggest_win"].value == max(abs(f.home_goals - f.away_goals) for f in played)
    assert league["most_goals_in_match"].value == max(f.home_goals + f.away_goals for f in played)
    tables = game.standings.filter(competition__kind="division")
    assert league["season_points"].value == max(row.points for row in tables)
    assert league["fee_paid"].value == max(
        move.price for move in game.transfers.exclude(buyer=None)
    )
    goals = Counter()
    for each in game.appearances.all():
        goals[each.player] += each.goals
    assert (
        league["career_goals"].value == goals[league["career_goals"].player] == max(goals.values())
    )
    for club in game.clubs.filter(division=1):
        letters = [ClubFixture(each, club.pk).outcome for each in played.filter(involving(club))]
        runs = (len(list(run)) for lost, run in groupby(letters, "L".__eq__) if not lost)
        assert book(game, club)["unbeaten_run"].value == max(runs)
    broken = game.marks.filter(book=None).exclude(old_value=None)
    news = game.notices.filter(topic="Records", audience="public")
    assert sorted(each.turn for each in news) == sorted(each.turn for each in broken) != []


def test_a_trades_fee_counts_from_the_next_run(analysed):
    game = analysed
    seller, buyer = (ClubFactory(game=game, number=number) for number in (1, 2))
    market.set_balance(buyer, 5000)
    market.accept(buyer, market.offer(seller, buyer, gets={"cash": 123}))
    assert "fee_received" not in book(game, seller)
    advance(game)
    catch_up(game)
    assert (book(game, seller)["fee_received"].figure, game.turn) == (
        "123k",
        game.marks.get(book=seller, kind="fee_received").turn,
    )
    game.offers.update(status="reversed")
    advance(game)
    catch_up(game)
    assert "fee_received" not in book(game, seller)
