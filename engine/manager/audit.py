"""Checks of the limits that the rules guarantee between sessions."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from engine.manager.clubs import Club
from engine.manager.market.roster import multi_position
from engine.manager.season.friendlies import FRIENDLIES
from engine.manager.season.leagues import check_leagues
from engine.manager.season.standings import fixtures_by_competition
from engine.manager.state import Game
from engine.manager.team.naming import name_key


def audit(game: Game) -> list[str]:
    # A roster may be out of its limits from the close season until the club's first match.
    kicked_off = {
        club for f in game.fixtures if f.result and f.competition != FRIENDLIES for club in f.clubs
    }
    return [
        *(problem.message for problem in check_leagues(game.clubs.values())),
        *(
            fault
            for club in game.clubs.values()
            for fault in _club(game, club, kicked_off=club.number in kicked_off)
        ),
        *_players(game),
        *_divisions(game),
        *_fixtures(game),
        *(
            f"Lot {lot.number} is on sale, but not in the open session."
            for lot in game.lots
            if (lot.season, lot.session) != (game.season, game.session.number)
        ),
    ]


def _outside(name: str, *limits: tuple[str, float, float, float | None]) -> Iterator[str]:
    for what, value, least, most in limits:
        if value < least:
            yield f"{name}: {what} is {value}, below the least of {least}."
        elif most is not None and value > most:
            yield f"{name}: {what} is {value}, above the most of {most}."


def _club(game: Game, club: Club, *, kicked_off: bool) -> Iterator[str]:
    rules, team = game.settings, game.settings.team
    yield from _outside(
        club.name,
        ("cash", club.cash, 0, team.most_cash),
        ("the CP balance", club.balance("CP"), 0, team.most_cps),
        ("OTF", club.otf, 1, rules.match.most_otf),
        ("morale", club.morale, 0, 1),
        ("the morale bonus", club.morale_bonus, 0, rules.season.most_morale_bonus),
    )
    if kicked_off:
        yield from _outside(
            club.name,
            ("the roster", len(club.players), team.fewest_players, team.most_players),
            ("the multi-position count", multi_position(club.players), 0, team.most_multi_position),
        )
    if club.captain is not None and club.player(club.captain) is None:
        yield f"{club.name}: the captain is not on the roster."
    if any(rival == club.number or rival not in game.clubs for rival in club.rivals):
        yield f"{club.name}: a rival is not another club in this game."


def _players(game: Game) -> Iterator[str]:
    everyone, team = game.everyone(), game.settings.team
    for player in everyone:
        yield from _outside(
            player.name,
            ("age", player.age, 0, game.settings.season.last_age),
            ("SL", player.skill, 1, None),
            ("PU", player.points_used, 0, team.most_points_used),
            ("the DP total", player.dps, 0, None),
            ("the ban", player.ban, 0, None),
            ("the embargo", player.embargo, 0, None),
        )
        if player.endurance > team.most_endurance:
            yield f"{player.name}: EL is {player.endurance}, above {team.most_endurance}."
    for number, count in Counter(player.number for player in everyone).items():
        if count > 1:
            yield f"Player {number} is in {count} places at once."
    for name, count in Counter(name_key(player.name) for player in everyone).items():
        if count > 1:
            yield f"{count} players are called {name.title()}."


def _divisions(game: Game) -> Iterator[str]:
    fixtures = fixtures_by_competition(game)
    for division in game.divisions:
        place = division.league, division.division
        clubs = [
            club.number for club in game.clubs.values() if (club.league, club.division) == place
        ]
        if sorted(division.groups[""]) != sorted(clubs):
            yield f"{division.name}: the table's clubs are not the division's."
        meetings = sorted(fixture.clubs for fixture in fixtures[division.key])
        if meetings != sorted(permutations(clubs, 2)):
            yield f"{division.name}: the clubs don't all meet once at home and once away."


def _fixtures(game: Game) -> Iterator[str]:
    referees = {referee.number for referee in game.referees if not referee.retired}
    for fixture in game.fixtures:
        name = f"Match {fixture.number}, in session {fixture.session},"
        if (fixture.result is None) != (fixture.session >= game.session.number):
            yield f"{name} was {'played early' if fixture.result else 'never played'}."
        if fixture.result and fixture.stage and fixture.winner is None:
            yield f"{name} is a knockout match with no winner."
        if fixture.referee not in referees:
            yield f"{name} has no referee."
