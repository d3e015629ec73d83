import json
from collections import Counter

import pytest
from pydantic import TypeAdapter

from engine.inputs import Inputs
from engine.manager import rulebook
from engine.manager.season.start import start_season
from engine.market.lots import Bid
from engine.rulebook import Rulebook
from tests.engine.manager.season.games import make, run

STATE = TypeAdapter(rulebook.Game)


def step(game):
    return rulebook.resolve(game, Inputs(), f"{game.season}.{game.session.number}")


def play_season(game):
    """Checks the audit, the ledger and that no session is empty, as it goes."""
    season = game.season
    while game.season == season:
        before, game = game, step(game)
        assert rulebook.audit(game) == []
        assert game.journal.played or before.session.kind in ("preseason", "awards")
        moved = Counter()
        for entry in game.journal.entries:
            moved[entry.club, entry.currency] += entry.amount
        for number, club in game.clubs.items():
            for currency in ("k", "CP"):
                opening = before.clubs[number].balance(currency)
                assert club.balance(currency) == opening + moved[number, currency]
    return game


def sizes(game):
    return Counter((club.league, club.division) for club in game.clubs.values())


def test_the_rulebook_has_every_member_of_the_protocol():
    assert [name for name in vars(Rulebook) if name[0] != "_" and not hasattr(rulebook, name)] == []


@pytest.mark.parametrize("size", [(1, 1, 4), (1, 1, 7), (1, 1, 8), (1, 2, 5), (2, 1, 4)])
@pytest.mark.slow
def test_a_season_of_any_size_plays_with_a_clean_audit(size):
    game = make(*size)
    assert sizes(play_season(game)) == sizes(game)


@pytest.mark.slow
def test_a_game_can_start_in_any_season_with_unequal_leagues_and_divisions():
    game = make(leagues=1, divisions=2, clubs=10)
    places = [(1, 1)] * 9 + [(1, 2)] * 6 + [(2, 1)] * 5
    for club, place in zip(game.clubs.values(), places, strict=True):
        club.league, club.division = place
    start_season(game, 35, "seed")
    game = play_season(game)
    assert (game.season, sizes(game)) == (36, Counter(places))


@pytest.mark.parametrize("size", [(5, 1, 6), (3, 3, 11)])
def test_large_and_awkward_cups_reach_one_final(size):
    game = make(*size)
    game = run(game, game.plan.final)
    finals = [fixture for fixture in game.fixtures if fixture.round == "Final"]
    assert len(finals) == size[0] + 1
    assert all(fixture.result for fixture in game.fixtures)


def reloaded(game):
    """Through JSON with every object's keys reversed, since a database may reorder them."""
    data = json.loads(STATE.dump_json(game), object_pairs_hook=lambda pairs: dict(pairs[::-1]))
    data["clubs"] = dict(reversed(data["clubs"].items()))
    return STATE.validate_json(json.dumps(data))


def test_a_game_saved_between_sessions_plays_the_same_and_the_original_is_untouched():
    game = make(divisions=1, clubs=8)
    while (game.season, game.session.number) < (2, 2):
        loaded = reloaded(game)
        played, replayed = step(game), step(loaded)
        assert loaded == game
        assert (replayed, replayed.journal) == (played, played.journal)
        game = played


def test_the_auction_follows_the_matches_so_that_their_gates_can_be_bid():
    game = step(step(make(divisions=1, clubs=4)))
    for club in game.clubs.values():
        club.seat = "manager"
    game.debit(game.clubs[1], game.clubs[1].cash, "k", "Emptying the bank")
    bids = {1: [Bid(lot=game.lots[0].number, amount=50)]}
    game = rulebook.resolve(game, Inputs(bids=bids), "seed")
    assert (game.journal.sales[0].winner, game.lots) == (1, [])


@pytest.mark.parametrize("seat", ["vacant", "computer"])
def test_bids_lapse_when_their_manager_leaves(seat):
    game = step(step(make(divisions=1, clubs=4)))
    game.clubs[1].seat = seat
    left_behind = Inputs(bids={1: [Bid(lot=game.lots[0].number, amount=3999)]})
    [sale, *_] = rulebook.resolve(game, left_behind, "seed").journal.sales
    assert 3999 not in [bid.amount for bid in sale.bids]
