"""Whom the computer manager coaches."""

from dataclasses import replace

from engine.clubs import Currency
from engine.manager.clubs import Club
from engine.manager.match.terms import Position
from engine.manager.state import Game
from engine.manager.team.after_match.skill import can_improve
from engine.manager.team.budget import matches_left, spare_cash
from engine.manager.team.costs import affordable_coaching, coaching_cps, coaching_fee
from engine.manager.team.forecast import cost_of
from engine.manager.team.judgement import seasons_of_use
from engine.manager.team.orders import CoachingSlot, Lineup, Orders
from engine.manager.team.sides import is_friendly

# Roughly how much one level of SL improves the result, in each position.
POSITION_WEIGHTS: dict[Position, float] = {
    "GK": 1.35,
    "SW": 1.15,
    "DF": 1.0,
    "MF": 1.0,
    "WG": 1.3,
    "FW": 1.3,
}
PEAK_SKILL = 23  # Aging takes half of every level above this.
# Aging takes only one point from this OTF. Above it, CPs are better spent on players.
OTF_TARGET = 5


def coaching_plan(game: Game, club: Club, lineup: Lineup) -> tuple[CoachingSlot, ...]:
    """Coach the players whose new level will last longest and matter most.

    One CP is kept for the free slot of each future match. The other CPs cost the same fee whenever
    they are used, so they are used at once.
    """
    settings = game.settings
    worth: dict[CoachingSlot, float] = {}
    for starter in lineup.starters:
        player = club.player(starter.player)
        if player and not player.is_youth and can_improve(player, settings.team):
            seasons = seasons_of_use(player)
            if player.skill >= PEAK_SKILL:
                seasons = 1 + (seasons - 1) * 0.3
            # A better player plays more often.
            worth[player.number] = POSITION_WEIGHTS[starter.plays] * seasons * (player.skill + 5)
    slots = sorted(worth, key=lambda slot: -worth[slot])
    formula = settings.match.formulas[lineup.tactic]
    if club.otf < min(OTF_TARGET, settings.match.most_otf) and formula.def_otf + formula.off_otf:
        slots.insert(0, "OTF")
    slots = slots[: settings.team.coaching_slots]
    held = club.balance("CP")
    cps = min(max(held - matches_left(game) + 1, 1), held)
    return affordable_coaching(slots, spare_cash(game, club), cps, settings)


def with_coaching(game: Game, club: int, session: int, orders: Orders) -> Orders:
    """A manager's orders with the coaching that the computer would add to each match."""
    left: dict[Currency, int] = {c: game.clubs[club].balance(c) for c in ("CP", "k")}
    payer, lineups = replace(game.clubs[club], balances=left), dict(orders.lineups)
    for fixture in game.fixtures_in(session, club):
        if fixture.number in lineups and not is_friendly(game, fixture):
            lineup = replace(lineups[fixture.number], coaching=())
            left["k"] -= cost_of(game, payer, fixture, lineup)[1]
            slots = coaching_plan(game, payer, lineup)
            left["CP"] -= coaching_cps(slots, game.settings)
            left["k"] -= coaching_fee(slots, game.settings)
            lineups[fixture.number] = replace(lineup, coaching=slots)
    return replace(orders, lineups=lineups)
