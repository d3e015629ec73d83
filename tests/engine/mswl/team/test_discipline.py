import pytest

from engine.mswl.team.discipline import add_dps, ban_in_force, serve_bans
from engine.mswl.team.squad import Squad
from tests.engine.mswl.games import at, run, sign


@pytest.mark.parametrize(
    ("before", "bookings", "dismissals", "after", "ban"),
    [(4, 1, 0, 8, 0), (8, 1, 0, 12, 1), (12, 1, 0, 16, 0), (10, 0, 1, 20, 2), (8, 1, 1, 22, 3)],
)
def test_each_multiple_of_ten_dps_brings_its_own_ban(before, bookings, dismissals, after, ban):
    game, club = at(2)
    player = sign(game, club, dps=before)
    add_dps(game, club, player, bookings=bookings, dismissals=dismissals)
    assert (player.dps, player.ban) == (after, ban)


def test_a_ban_is_served_in_fixture_order_in_any_competition():
    game, club = at(2, "fa-shield", "division-1")
    player, squad = sign(game, club, ban=1), Squad(game, club, 2)
    banned = {f.competition: bool(squad.why_unavailable(player, f)) for f in squad.fixtures}
    assert banned == {"division-1": True, "fa-shield": False}
    player.ban = 3
    assert run(game).clubs[1].player(player.number).ban == 1


def test_a_ban_from_session_10_skips_the_play_offs_and_outlives_the_dps():
    game, club = at(10)
    player = sign(game, club)
    add_dps(game, club, player, bookings=0, dismissals=1)
    game.session = game.calendar[10]
    serve_bans(game, club, 1)
    assert ban_in_force(player, 11) == 0
    player = run(game).clubs[1].player(player.number)
    assert (player.dps, ban_in_force(player, 1)) == (0, 1)


@pytest.mark.parametrize("matches", [0, 1, 2])
def test_last_seasons_ban_no_longer_waits_for_a_player_whom_aging_missed(matches):
    game, club = at(1)
    player = sign(game, club, ban=2, deferred_ban=2)
    serve_bans(game, club, matches)
    assert player.deferred_ban == 0
    assert ban_in_force(player, 11) == player.ban == 2 - matches
