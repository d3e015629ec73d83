"""Whom the computer manager coaches."""

from engine.manager.clubs import Club
from engine.manager.match.terms import Position
from engine.manager.state import Game
from engine.manager.team.after_match.skill import can_improve
from engine.manager.team.budget import cps_for_match, spare_cash
from engine.manager.team.costs import affordable_coaching
from engine.manager.team.orders import CoachingSlot, Lineup
from engine.manager.team.prospects import seasons_of_use

# Roughly what a level of SL does for the result in each position.
POSITION_WEIGHTS: dict[Position, float] = {
    "GK": 1.5,
    "SW": 1.2,
    "DF": 1.0,
    "MF": 0.9,
    "WG": 1.15,
    "FW": 1.15,
}
PEAK_SKILL = 23  # Aging takes half of every level above this.
OTF_TARGET = 8


def coaching_plan(game: Game, club: Club, lineup: Lineup) -> tuple[CoachingSlot, ...]:
    """This match's share of the season's CPs, spent where a level will last and count most."""
    settings = game.settings
    worth: dict[CoachingSlot, float] = {}
    for starter in lineup.starters:
        player = club.player(starter.player)
        if player and not player.is_youth and can_improve(player, settings.team):
            seasons = seasons_of_use(player)
            if player.skill >= PEAK_SKILL:
                seasons = 1 + (seasons - 1) * 0.3
            # The better he is, the more he plays.
            worth[player.number] = POSITION_WEIGHTS[starter.plays] * seasons * (player.skill + 5)
    slots = sorted(worth, key=lambda slot: -worth[slot])
    formula = settings.match.formulas[lineup.tactic]
    if club.otf < min(OTF_TARGET, settings.match.most_otf) and formula.def_otf + formula.off_otf:
        slots.insert(0, "OTF")
    slots = slots[: settings.team.coaching_slots]
    return affordable_coaching(slots, spare_cash(game, club), cps_for_match(game, club), settings)
