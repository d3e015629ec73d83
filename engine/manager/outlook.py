"""What a club can expect to earn and spend, up to and including next preseason's CPs."""

from collections import Counter

from engine.manager.clubs import Club
from engine.manager.season.cups import LEAGUE_CUP, MANAGER_CUP, manager_cup_awaits_draw, plain_name
from engine.manager.season.formats import cup_format
from engine.manager.season.friendlies import FRIENDLIES
from engine.manager.season.income import tv_money
from engine.manager.season.leagues import league_key
from engine.manager.state import Game
from engine.manager.team.costs import affordable_cps, cp_price
from engine.manager.team.gate import attendance, gate_receipts
from engine.market.rules import Expected
from engine.season.calendar import Fixture


def outlook(game: Game, club: int) -> list[Expected]:
    """Gates are worked out with today's morale, and only for matches that are certain."""
    side = game.clubs[club]
    fixtures = [fixture for fixture in game.fixtures if club in fixture.clubs]
    bought = (
        _cps_to_buy(game, side.balance("CP"), side.cash) if game.session.kind == "preseason" else 0
    )
    expected = [
        *_friendly_gates(game, side, fixtures),
        Expected(
            session=0,
            amount=-cp_price(bought, game.settings),
            reason=f"This preseason's CPs, if you buy {bought}",
        ),
        *(_gate(game, side, f) for f in fixtures if not f.result and f.competition != FRIENDLIES),
        *_undrawn_manager_cup(game, side),
        _next_tv_money(game, _guaranteed_matches(game, side, fixtures)),
    ]
    cash = side.cash - side.debt("k") + sum(each.amount for each in expected)
    expected.append(_next_cps(game, side.balance("CP") + bought, cash))
    return sorted((each for each in expected if each.amount), key=lambda each: each.session)


def _guaranteed_matches(game: Game, club: Club, fixtures: list[Fixture]) -> int:
    """League and group matches. A cup with no groups for the club counts as the rules have it."""
    listed = Counter(fixture.competition for fixture in fixtures if not fixture.stage)
    in_league = sum(other.league == club.league for other in game.clubs.values())
    cups = {league_key(club.league, LEAGUE_CUP): in_league, MANAGER_CUP: len(game.clubs)}
    return sum(listed[division.key] for division in game.divisions) + sum(
        max(listed[key], cup_format(clubs, game.settings.season).guaranteed_matches)
        for key, clubs in cups.items()
    )


def _pull(club: Club) -> float:
    return club.morale + club.morale_bonus


def _gate(game: Game, club: Club, fixture: Fixture) -> Expected:
    rules = game.settings.team
    home, away = (_pull(game.clubs[each]) for each in fixture.clubs)
    crowd = attendance(home, away, rules, neutral=fixture.neutral)
    reason = f"Likely gate against {game.clubs[fixture.opponent(club.number)].name}"
    return Expected(session=fixture.session, amount=gate_receipts(crowd, rules), reason=reason)


def _undrawn_manager_cup(game: Game, club: Club) -> list[Expected]:
    if not manager_cup_awaits_draw(game):
        return []
    rules = game.settings.team
    matches = cup_format(len(game.clubs), game.settings.season).guaranteed_matches
    gate = gate_receipts(attendance(_pull(club), rules.starting_morale, rules, neutral=True), rules)
    reason = f"Likely gate in the {plain_name(game.competition(MANAGER_CUP))} groups"
    return [
        Expected(session=session, amount=gate, reason=reason)
        for session in game.plan.manager_cup_groups[:matches]
    ]


def _friendly_gates(game: Game, club: Club, fixtures: list[Fixture]) -> list[Expected]:
    rules = game.settings.team
    sessions = sorted(f.session for f in fixtures if f.competition == FRIENDLIES and not f.result)
    return [
        Expected(session=session, amount=rules.friendly_gate, reason="Gate for a friendly")
        for session in sessions[: max(0, rules.paid_friendlies - club.paid_friendlies)]
    ]


def _cps_to_buy(game: Game, held: int, cash: int) -> int:
    """How many CPs at the lower price the club has room and cash for."""
    rules = game.settings.team
    return affordable_cps(cash, min(rules.cheap_cps, rules.most_cps - held), game.settings)


def _next_tv_money(game: Game, guaranteed_matches: int) -> Expected:
    return Expected(
        session=game.calendar[-1].number,
        amount=tv_money(guaranteed_matches, game.settings.season),
        reason="Next preseason's TV money, for a season as short as this one",
    )


def _next_cps(game: Game, held: int, cash: int) -> Expected:
    cps = _cps_to_buy(game, held + game.settings.season.free_cps, cash)
    keeping = f"keep {held} and " if held else ""
    return Expected(
        session=game.calendar[-1].number,
        amount=-cp_price(cps, game.settings),
        reason=f"Next preseason's CPs, if you {keeping}buy {cps}",
    )
