"""The sides that an opponent may field, from its roster and its published matches."""

from collections.abc import Sequence
from dataclasses import replace

from engine.manager.clubs import Club
from engine.manager.match import Match, MatchPlayer, Side, SideReport, base_level
from engine.manager.match.terms import POSITIONS
from engine.manager.state import Game
from engine.manager.team.assistant import usual_lineup
from engine.manager.team.computer.lineups import computers_lineup, scouted_side, with_relief
from engine.manager.team.forecast import club_at_kick_off
from engine.manager.team.formations import nearest_formation, positions_in
from engine.manager.team.orders import Lineup, Orders, Starter
from engine.manager.team.repairs import repair
from engine.manager.team.selection import Selector
from engine.manager.team.sides import match_decider, side_of
from engine.manager.team.suggestions import NOBODY, fitted_lineup
from engine.match.scouting import Plan, Seen
from engine.season.calendar import Fixture

LOYALTY = 1  # Levels added in selection for a player who started in the side that is repeated.


def trial_match(game: Game, club: int, fixture: Fixture, orders: Orders) -> Match:
    """The referee is assumed to be fair, because his tendencies are not rolled until kick-off."""

    def side(number: int, sent: Orders) -> Side:
        squad = club_at_kick_off(game, number, fixture, sent)
        if lineup := sent.lineups.get(fixture.number):
            return side_of(game, squad, fixture, lineup)
        return scouted_side(game, squad, fixture)

    home, away = (side(n, orders if n == club else Orders()) for n in fixture.clubs)
    return Match(
        home=home,
        away=away,
        neutral=fixture.neutral,
        decider=match_decider(fixture),
        home_lead=fixture.home_lead,
        settings=game.settings.match,
    )


def last_side(game: Game, club: int, fixture: Fixture, seen: Seen) -> Side:
    squad = club_at_kick_off(game, club, fixture, Orders())
    last = Lineup(starters=tuple(_starters(squad, seen)))
    lineup, _ = fitted_lineup(game, club, fixture, last, Orders())
    return _with_orders(game, squad, fixture, lineup, seen, _home_bonus([seen]))


def repeated_sides(game: Game, club: int, fixture: Fixture, seen: Sequence[Seen]) -> list[Side]:
    """Each formation is filled again, because managers rest whoever is tired at the time."""
    squad, rules, sides = club_at_kick_off(game, club, fixture, Orders()), game.settings.match, []
    for each in seen:
        before = _starters(squad, each)
        selector = Selector(squad.players, rules, {place.player: LOYALTY for place in before})
        formation = nearest_formation([place.plays for place in before], rules)
        starters = tuple(option.starter() for option in selector.fill(positions_in(formation)))
        lineup = Lineup(starters=starters, substitutes=selector.bench(starters))
        sides.append(_with_orders(game, squad, fixture, lineup, each, _home_bonus([each, *seen])))
    return sides


def fresh_sides(game: Game, club: int, fixture: Fixture, seen: Sequence[Seen]) -> list[Side]:
    """A person marks, plays hard and pays for a home bonus only if they did in the side seen."""
    squad, rules = club_at_kick_off(game, club, fixture, Orders()), game.settings.match
    if squad.seat not in ("computer", "manager"):
        return [side_of(game, squad, fixture, usual_lineup(squad, rules), assistant=True)]
    opponent = scouted_side(game, game.clubs[fixture.opponent(club)], fixture)
    lineup = computers_lineup(game, squad, fixture, opponent)
    if squad.seat == "computer" or not any(each.sheet for each in seen):
        return [side_of(game, squad, fixture, lineup, assistant=True)]
    return [
        _with_orders(game, squad, fixture, lineup, each, _home_bonus([each, *seen]), afresh=True)
        for each in seen
    ]


def plan_of(seen: Seen) -> Plan:
    """The tactic alone, since tired players force changes of formation."""
    assert isinstance(seen.report, SideReport)
    return (seen.report.tactic,)


def _starters(squad: Club, seen: Seen) -> list[Starter]:
    numbers = {player.name: player.number for player in squad.players}
    return [
        Starter(player=numbers.get(each.name, NOBODY), plays=position)
        for position in POSITIONS
        for each in seen.report.appearances
        if each.started and each.position == position
    ]


def _home_bonus(seen: Sequence[Seen]) -> int | None:
    """The first that is known."""
    at_home = (each.sheet for each in seen if each.at_home)
    return next((sheet.home_bonus for sheet in at_home if isinstance(sheet, Side)), None)


def _with_orders(
    game: Game,
    squad: Club,
    fixture: Fixture,
    lineup: Lineup,
    seen: Seen,
    home_bonus: int | None,
    *,
    afresh: bool = False,
) -> Side:
    """Give the line-up the orders of the side `seen`. If `afresh`, it keeps its own tactics."""
    assert isinstance(seen.report, SideReport)
    sheet = seen.sheet if isinstance(seen.sheet, Side) else None
    if not afresh:
        conditionals = sheet.team_conditionals if sheet else ()
        lineup = replace(lineup, tactic=seen.report.tactic, team_conditionals=conditionals)
        lineup = with_relief(lineup, squad, game.settings.match)
    if sheet:
        threats = _threats(game, game.clubs[fixture.opponent(squad.number)], fixture)
        lineup = replace(lineup, starters=_with_duties(squad, lineup.starters, sheet, threats))
    lineup, _ = repair(game, squad, fixture, replace(lineup, home_bonus=home_bonus, coaching=()))
    return side_of(game, squad, fixture, lineup, assistant=True)


def _threats(game: Game, club: Club, fixture: Fixture) -> list[int]:
    """The attackers in the club's usual side, best first."""
    numbers = {player.name: player.number for player in club.players}
    levels = {
        numbers[player.name]: base_level(player, player.plays, game.settings.match)
        for player in scouted_side(game, club, fixture).players
        if player.plays in ("WG", "FW")
    }
    return sorted(levels, key=lambda number: -levels[number])


def _with_duties(
    squad: Club, starters: Sequence[Starter], sheet: Side, threats: list[int]
) -> tuple[Starter, ...]:
    """Each starter keeps his aggression and marking, or takes those of the man he replaces."""
    names = {player.number: player.name for player in squad.players}
    places = {(names.get(place.player), place.plays) for place in starters}
    kept = {p.name: p for p in sheet.players if (p.name, p.plays) in places}
    replaced = [player for player in sheet.players if player.name not in kept]

    def predecessor(place: Starter) -> MatchPlayer | None:
        if found := next((p for p in replaced if p.plays == place.plays), None):
            replaced.remove(found)
        return found

    done, markers = [], 0
    for place in starters:
        before = kept.get(names.get(place.player, "")) or predecessor(place)
        marks = tuple(threats[markers:] + threats[:markers]) if before and before.marks else ()
        markers += bool(marks)
        done.append(replace(place, aggression=before.aggression if before else "n", marks=marks))
    return tuple(done)
