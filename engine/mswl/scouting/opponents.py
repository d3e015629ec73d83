"""The sides that an opponent may field, from its squad and its published matches."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.dice import Dice
from engine.match.scouting import Plan, Seen
from engine.mswl.match import Match, Side, SideReport
from engine.mswl.scouting.sealing import guessed_levels
from engine.mswl.season.calendar import YOUTH_CUP
from engine.mswl.state import Game
from engine.mswl.team.computer.lineups import Planner
from engine.mswl.team.computer.tactics import choose_lineup
from engine.mswl.team.forecast import preview
from engine.mswl.team.match_file import match_file
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.repairs import cut_levels, fitted_lineup
from engine.mswl.team.selection import Picker
from engine.mswl.team.squad import Booked, Squad
from engine.mswl.team.suggestions import automatic_lineup
from engine.season.calendar import Fixture

PICKS = 5  # The computer picks at random among its best formations, so it is asked this often.
# These dice have nothing to do with any session's seed.
GUESS = "guess"


def trial_match(game: Game, club: int, fixture: Fixture, orders: Orders) -> Match:
    sides = {
        number: preview(game, club, fixture.session, orders).sides[fixture.number]
        if number == club and fixture.number in orders.lineups
        else _strongest(game, number, fixture)
        for number in fixture.clubs
    }
    return match_file(game, fixture, sides[fixture.home], sides[fixture.away])


def last_side(game: Game, club: int, fixture: Fixture, seen: Seen) -> Side:
    return repeated_sides(game, club, fixture, [seen])[0]


def repeated_sides(game: Game, club: int, fixture: Fixture, seen: Sequence[Seen]) -> list[Side]:
    """Each side with the same players, and then with the best who can play in its formation now.

    A side from an away match gets the home levels of the latest one at home.
    """
    squad = Squad(game, game.clubs[club], fixture.session)
    lineups = [_lineup(squad, each) for each in seen]
    usual = next((lineup.home_levels for lineup in lineups if lineup.home_levels), {})
    picker, sides = Picker(squad), []
    options = picker.options(fixture, squad.available(fixture), Booked())
    for lineup in lineups:
        gpp = cut_levels(lineup.gpp, squad.club.balance("GPP"))
        again = replace(lineup, home_levels=lineup.home_levels or usual, gpp=gpp)
        best = picker.fill(fixture, options, Counter(lineup.players.values()))
        for each in (again, replace(again, players=best)):
            legal, _ = fitted_lineup(game, club, fixture, each, Orders())
            sides.append(_side(squad, fixture, legal))
    return sides


def fresh_sides(game: Game, club: int, fixture: Fixture, seen: Sequence[Seen]) -> list[Side]:
    """A person spends as much hardness and as many GPPs as in each side seen."""
    seat, planner = game.clubs[club].seat, Planner(game, fixture.session)
    if seat == "non-league":
        return [_strongest(game, club, fixture)]
    if seat != "manager" or not seen:
        picks = (planner.lineups(game.clubs[club], Dice(GUESS, n)) for n in range(PICKS))
        return [
            preview(game, club, fixture.session, Orders(lineups=each)).sides[fixture.number]
            for each in picks
        ]
    picker, sides = planner.picker(club), []
    opponents = planner.likely_sides(fixture.opponent(club), fixture)
    for n, each in enumerate(seen):
        before = _lineup(picker.squad, each)
        lineup = choose_lineup(
            picker,
            fixture,
            Booked(),
            opponents=opponents,
            favour={},
            gpps=min(before.gpps, picker.squad.club.balance("GPP")),
            dice=Dice(GUESS, n),
            hardness=sum(before.hardness.values()),
        )
        sides.append(_side(picker.squad, fixture, lineup))
    return sides


def plan_of(seen: Seen) -> Plan:
    """The formation, the tactics, and the areas that had hardness or GPPs."""
    side = seen.report
    assert isinstance(side, SideReport)
    formation = frozenset(Counter(player.position for player in side.appearances).items())
    spending = frozenset(side.hardness), frozenset(side.gpp)
    return formation, (side.offside_trap, side.play_for_draw), spending


def _lineup(squad: Squad, seen: Seen) -> Lineup:
    """The orders behind a side. Whoever has left the club gets a number that no player has."""
    side, rules = seen.report, squad.settings.match
    assert isinstance(side, SideReport)
    if seen.sheet is None:
        levels = guessed_levels(side, rules.home_levels if seen.at_home else 0, rules)
    else:
        levels = {
            "home_levels": side.home_levels,
            "draw_levels": side.draw_levels,
            "gpp": side.gpp,
            "hardness": side.hardness,
        }
    numbers = {player.name: player.number for player in squad.club.players}
    unused = min([0, *squad.players]) - 1
    return Lineup(
        players={
            numbers.get(player.name, unused - n): player.position
            for n, player in enumerate(side.appearances)
        },
        home_levels=levels["home_levels"],
        draw_levels=levels["draw_levels"],
        gpp=levels["gpp"],
        hardness=levels["hardness"],
        play_for_draw=side.play_for_draw,
        offside_trap=side.offside_trap,
    )


def _strongest(game: Game, club: int, fixture: Fixture) -> Side:
    squad = Squad(game, game.clubs[club], fixture.session)
    return squad.side(automatic_lineup(game, club, fixture, Orders()))


def _side(squad: Squad, fixture: Fixture, lineup: Lineup) -> Side:
    """The same seniors are taken to have played in the session's earlier matches."""
    earlier = squad.fixtures[: squad.fixtures.index(fixture)]
    matches = sum(each.competition != YOUTH_CUP for each in earlier)
    return squad.side(lineup, {n: matches for n, p in squad.players.items() if not p.is_youth})
