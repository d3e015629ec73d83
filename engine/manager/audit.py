"""Checks of the limits that the rules guarantee between sessions."""

from collections.abc import Iterator

from engine.audit import outside, shared_faults
from engine.manager.clubs import Club
from engine.manager.market.roster import multi_position
from engine.manager.match.checks import MAX_SKILL, MIN_ENDURANCE
from engine.manager.season.friendlies import FRIENDLIES
from engine.manager.season.leagues import check_leagues
from engine.manager.state import Game
from engine.words import session_name


def clubs_that_kicked_off(game: Game) -> set[int]:
    """A roster may be outside its limits from the close season until the club's first match."""
    return {
        club for f in game.fixtures if f.result and f.competition != FRIENDLIES for club in f.clubs
    }


def audit(game: Game) -> list[str]:
    kicked_off = clubs_that_kicked_off(game)
    return [
        *(problem.message for problem in check_leagues(game.clubs.values())),
        *(
            fault
            for club in game.clubs.values()
            for fault in _club(game, club, kicked_off=club.number in kicked_off)
        ),
        *_players(game),
        *_divisions(game),
        *_referees(game),
        *shared_faults(game),
    ]


def _club(game: Game, club: Club, *, kicked_off: bool) -> Iterator[str]:
    rules, team = game.settings, game.settings.team
    yield from outside(
        club.name,
        ("cash", club.cash, 0, team.most_cash),
        ("the CP balance", club.balance("CP"), 0, team.most_cps),
        ("OTF", club.otf, 1, rules.match.most_otf),
        ("morale", club.morale, 0, 1),
        ("the morale bonus", club.morale_bonus, 0, rules.season.most_morale_bonus),
    )
    if kicked_off:
        yield from outside(
            club.name,
            ("the roster", len(club.players), team.fewest_players, team.most_players),
            ("the multi-position count", multi_position(club.players), 0, team.most_multi_position),
        )
    if club.captain is not None and club.player(club.captain) is None:
        yield f"{club.name}: the captain is not on the roster."
    if any(rival == club.number or rival not in game.clubs for rival in club.rivals):
        yield f"{club.name}: a rival is not another club in this game."


def _players(game: Game) -> Iterator[str]:
    team = game.settings.team
    for player in game.everyone():
        yield from outside(
            player.name,
            ("age", player.age, 0, game.settings.season.last_age),
            ("SL", player.skill, 1, MAX_SKILL),
            ("PU", player.points_used, 0, team.most_points_used),
            ("the DP total", player.dps, 0, None),
            ("the ban", player.ban, 0, None),
            ("the embargo", player.embargo, 0, None),
            ("EL", player.endurance, MIN_ENDURANCE, team.most_endurance),
        )


def _divisions(game: Game) -> Iterator[str]:
    for division in game.divisions:
        place = division.league, division.division
        clubs = [
            club.number for club in game.clubs.values() if (club.league, club.division) == place
        ]
        if sorted(division.groups[""]) != sorted(clubs):
            yield f"{division.name}: the table's clubs are not the division's."


def _referees(game: Game) -> Iterator[str]:
    referees = {referee.number for referee in game.referees if not referee.retired}
    for fixture in game.fixtures:
        moved_in = fixture.result is not None and fixture.referee is None
        if fixture.referee not in referees and not moved_in:
            yield f"Match {fixture.number}, in {session_name(fixture.session)}, has no referee."
