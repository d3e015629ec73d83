import json
from collections import Counter
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine.inputs import Inputs, Size
from engine.mswl import rulebook
from engine.mswl.new_game import start_game
from engine.mswl.settings import Settings, SquadSettings
from engine.problems import Refused
from tests.engine.mswl.games import at, new, paid, run, suggested


def season(game):
    games = [game]
    for number in range(13):
        games.append(rulebook.resolve(games[-1], Inputs(), str(number)))
        assert rulebook.audit(games[-1]) == []
    return games


@pytest.fixture(scope="module")
def games():
    """The game before each session, 1 to 13, and then at the start of season 2."""
    game = new(2, 4, "computer")
    game.clubs[1].seat, game.clubs[2].seat = "manager", "vacant"
    return season(game)


@pytest.mark.parametrize("size", [(1, 4), (1, 7), (3, 5), (4, 12)])
def test_a_whole_season_has_a_clean_audit(size):
    assert season(new(*size))[-1].season == 2


@pytest.mark.parametrize("size", [(2, 3, 10), (1, 0, 10), (1, 5, 10), (1, 3, 3), (1, 3, 21)])
def test_sizes_that_do_not_fit_are_refused(size):
    with pytest.raises(Refused):
        rulebook.new_game(Size(leagues=size[0], divisions=size[1], clubs=size[2]), "")


@pytest.mark.slow
def test_a_game_can_start_in_any_season_with_unequal_divisions():
    game = new(2, 5)
    game.clubs[5].division, game.session, game.lots = 2, replace(game.session, season=12), []
    start_game(game, "seed")
    game = season(game)[-1]
    assert (game.season, Counter(c.division for c in game.league_clubs)) == (13, {1: 4, 2: 6})


def test_auctions_and_the_transfer_deadline(games):
    assert [len(game.lots) for game in games] == [8] * 6 + [0] * 5 + [10, 10, 8]
    assert [game.transfers_open for game in games] == [True] * 8 + [False] * 3 + [True] * 3


def test_the_ledger_explains_every_balance(games):
    sums = Counter()
    for game in games:
        for entry in game.journal.entries:
            sums[entry.club, entry.currency] += entry.amount
        held = {(c.number, k): n for c in game.clubs.values() for k, n in c.balances.items()}
        assert held == dict(sums)


def test_session_1_pays_cps_for_session_10_and_a_shootout_is_a_draw(games):
    for club in games[-1].league_clubs:
        scores = [f.goals(club.number) for f in games[10].fixtures_in(10, club.number)]
        due = sum(10 if us > them else 5 if us == them else 0 for us, them in scores)
        assert sum(n for why, n in paid(games[-1], club.number, "CP") if "last" in why) == due


def test_non_league_clubs_never_change(games):
    assert games[-1].clubs[9] == games[0].clubs[9]


def test_a_caretaker_coaches_and_discovers_but_never_sells_or_bids(games):
    moves = {(t.kind, t.buyer or t.seller) for game in games for t in game.journal.transfers}
    assert {kind for kind, club in moves if club == 2} == {"youth"}
    assert any(kind == "auction" for kind, _ in moves)
    assert any(player.coached for player in games[10].clubs[2].players)


def test_the_computers_orders_need_no_repair(games):
    notices = [n for game in games for n in game.journal.notices]
    assert [n for n in notices if n.topic.startswith("Changes") or "Skipped" in n.text] == []


def test_the_computer_does_not_see_its_opponents_orders():
    game, _ = at(2, "division-1")
    game.clubs[2].seat = "computer"
    plain = suggested(game)
    hard = {n: replace(each, hardness={"Fw": 9}) for n, each in plain.lineups.items()}
    one, other = (
        run(game, o).journal.played[0].match for o in (plain, replace(plain, lineups=hard))
    )
    assert (one.away == other.away, one.home == other.home) == (True, False)


def test_each_match_replays_from_its_file(games):
    for played in games[6].journal.played:
        assert rulebook.play_match(played.match, played.match.seed) == played.report


@pytest.mark.parametrize("session", [1, 2, 6, 11, 13])
def test_state_survives_json_in_any_key_order_and_plays_the_same(games, session):
    adapter, game = TypeAdapter(rulebook.Game), games[session - 1]
    data = json.loads(adapter.dump_json(game), object_pairs_hook=lambda pairs: dict(pairs[::-1]))
    data["clubs"] = dict(reversed(data["clubs"].items()))
    loaded = adapter.validate_json(json.dumps(data))
    assert loaded == game
    played = rulebook.resolve(loaded, Inputs(), str(session - 1))
    assert (played, played.journal) == (games[session], games[session].journal)


def test_a_new_season_takes_the_new_settings_and_forgets_former_clubs():
    game, club = at(13)
    club.players[0].former_clubs = [2]
    settings = Settings(squad=SquadSettings(most_players=28))
    game = run(game, next_settings=settings)
    assert (game.settings, game.clubs[1].players[0].former_clubs) == (settings, [])
