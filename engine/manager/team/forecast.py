"""What a club's orders will cost, and the EL left, if the score stays level with no injury."""

from dataclasses import dataclass, replace

from engine.manager.clubs import Club, Player
from engine.manager.match import MatchSettings, Side
from engine.manager.match.changes import Reshuffle, starting_lineup
from engine.manager.match.conditions import parse_when
from engine.manager.match.lineup import Squad
from engine.manager.state import Game
from engine.manager.team.after_match.physio import matches_in_words, matches_out, recovered
from engine.manager.team.assistant import usual_lineup
from engine.manager.team.costs import coaching_cps, coaching_fee, home_bonus_costs
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.repairs import repair
from engine.manager.team.settings import TeamSettings
from engine.manager.team.sides import is_friendly, side_of
from engine.season.calendar import Fixture


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """The forecast for one match. The mappings are keyed by player."""

    fixture: Fixture
    club: Club  # A copy, with each player's EL and ban as they will be at kick-off.
    cps: int
    cash: int
    minutes: dict[int, int]
    exhausted_from: dict[int, int]  # The minute in which his EL drops below 0.
    endurance: dict[int, int]  # After the match and the recovery that follows it.


def why_unavailable(player: Player, rules: TeamSettings) -> str:
    """Why the player can't play, or "" if he can."""
    reasons = []
    if player.ban:
        reasons.append(f"suspended for {matches_in_words(player.ban)}")
    if player.endurance < 0:
        out = matches_in_words(matches_out(player, rules))
        reasons.append(f"injured (EL {player.endurance}) and out for {out}")
    return " and ".join(reasons)


def cost_of(game: Game, club: Club, fixture: Fixture, lineup: Lineup) -> tuple[int, int]:
    """The line-up's cost in CPs and in cash, if all of its coaching succeeds."""
    settings = game.settings
    bonus = lineup.home_bonus if fixture.is_home_to(club.number) else None
    advertising = 0 if bonus is None else home_bonus_costs(settings).get(bonus, 0)
    slots = () if is_friendly(game, fixture) else lineup.coaching
    return coaching_cps(slots, settings), advertising + coaching_fee(slots, settings)


def forecast(game: Game, club: int, session: int, orders: Orders) -> list[Forecast]:
    """A forecast for each of the club's matches in the session. The orders need not be legal.

    It assumes that every player rests in the sessions before this one.
    """
    squad, forecasts = _rested(game, club, session), []
    for fixture in game.fixtures_in(session, club):
        match = _one_match(game, squad, fixture, orders.lineups.get(fixture.number))
        forecasts.append(match)
        if not is_friendly(game, fixture):
            squad = _after(squad, match.endurance)
    return forecasts


def club_at_kick_off(game: Game, club: int, fixture: Fixture, orders: Orders) -> Club:
    """A copy of the club, with each player's EL and ban after the session's earlier matches."""
    squad = _rested(game, club, fixture.session)
    for earlier in game.fixtures_in(fixture.session, club):
        if earlier.number == fixture.number:
            break
        if not is_friendly(game, earlier):
            match = _one_match(game, squad, earlier, orders.lineups.get(earlier.number))
            squad = _after(squad, match.endurance)
    return squad


def _rested(game: Game, club: int, session: int) -> Club:
    squad = game.clubs[club]
    for earlier in range(game.session.number, session):
        for fixture in game.fixtures_in(earlier, club):
            if not is_friendly(game, fixture):
                squad = _after(squad, _recovery(squad, {}, game.settings.team))
    return squad


def _one_match(game: Game, club: Club, fixture: Fixture, sent: Lineup | None) -> Forecast:
    settings = game.settings
    lineup = repair(game, club, fixture, sent)[0] if sent else usual_lineup(club, settings.match)
    side = side_of(game, club, fixture, lineup, assistant=sent is None)
    minutes, exhausted_from, left = (
        {lineup.players[index]: figure for index, figure in figures.items()}
        for figures in _uneventful_match(side, settings.match)
    )
    if is_friendly(game, fixture):
        endurance = {player.number: player.endurance for player in club.players}
    else:
        endurance = _recovery(club, left, settings.team)
    cps, cash = cost_of(game, club, fixture, sent or lineup)
    return Forecast(
        fixture=fixture,
        club=club,
        cps=cps,
        cash=cash,
        minutes=minutes,
        exhausted_from=exhausted_from,
        endurance=endurance,
    )


def _uneventful_match(
    side: Side, settings: MatchSettings
) -> tuple[dict[int, int], dict[int, int], dict[int, int]]:
    """The minutes played, the minute of exhaustion and the EL left, by index on the team sheet."""
    squad = Squad(side, None, settings, neutral=True)
    lineup = starting_lineup(squad).lineup
    conditions = [parse_when(order.when) for order in side.player_conditionals]
    hundredths = [player.endurance * 100 for player in squad.players]
    minutes: dict[int, int] = {}
    exhausted_from: dict[int, int] = {}
    minute = 0
    while minute < settings.minutes:
        # Go straight to the next minute in which an order is due or someone runs out of EL.
        later = range(minute + 1, settings.minutes) if conditions else ()
        ordered = (m for m in later if any(when.holds(m, 0) for when in conditions))
        tiring = [role for role in lineup.roles if not role.exhausted]
        lasts = [max(hundredths[role.number], 0) // role.endurance_cost + 1 for role in tiring]
        stretch = min([next(ordered, settings.minutes) - minute, *lasts])
        minute += stretch
        spent = []
        for role in lineup.roles:
            minutes[role.number] = minutes.get(role.number, 0) + stretch
            hundredths[role.number] -= role.endurance_cost * stretch
            if hundredths[role.number] < 0 and not role.exhausted:
                exhausted_from[role.number] = minute
                spent.append(role.number)
        due = tuple(index for index, when in enumerate(conditions) if when.holds(minute, 0))
        if spent or due:
            reshuffle = Reshuffle(lineup)
            for number in spent:
                reshuffle.exhaust(number)
            if due:
                reshuffle.follow(due)
            lineup = reshuffle.outcome().lineup
    return minutes, exhausted_from, {number: hundredths[number] // 100 for number in minutes}


def _recovery(club: Club, left: dict[int, int], rules: TeamSettings) -> dict[int, int]:
    return {p.number: recovered(p, left.get(p.number, p.endurance), rules) for p in club.players}


def _after(club: Club, endurance: dict[int, int]) -> Club:
    players = [
        replace(player, endurance=endurance[player.number], ban=max(player.ban - 1, 0))
        for player in club.players
    ]
    return replace(club, players=players)
