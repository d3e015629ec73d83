"""The Assistant Coach, who picks the side of a vacant club or an absent manager."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from engine.manager.clubs import Club, Formation
from engine.manager.match import MatchSettings
from engine.manager.match.terms import Tactic
from engine.manager.state import Game
from engine.manager.team.after_match.skill import can_improve
from engine.manager.team.budget import matches_left, spare_cash
from engine.manager.team.costs import affordable_coaching
from engine.manager.team.formations import legal_formations, positions_in
from engine.manager.team.orders import Lineup
from engine.manager.team.selection import Selector

T = TypeVar("T")


def habits(club: Club, settings: MatchSettings) -> tuple[Tactic, Formation]:
    """The tactic and the formation that the club has started with most often in recent matches."""
    legal = legal_formations(settings)
    tactics: list[Tactic] = [tactic for tactic, _ in club.recent_starts]
    formations = [formation for _, formation in club.recent_starts if formation in legal]
    return _most_used(tactics or ["N"]), _most_used(formations or legal[:1])


def usual_lineup(club: Club, settings: MatchSettings) -> Lineup:
    """The club's usual side. It uses only public information, so scouts use it too."""
    tactic, formation = habits(club, settings)
    selector = Selector(club.players, settings)
    starters = tuple(option.starter() for option in selector.fill(positions_in(formation)))
    return Lineup(starters=starters, substitutes=selector.bench(starters), tactic=tactic)


def assistants_lineup(game: Game, club: Club) -> Lineup:
    return with_assistants_coaching(game, club, usual_lineup(club, game.settings.match))


def with_assistants_coaching(game: Game, club: Club, lineup: Lineup) -> Lineup:
    """He coaches the best young starters, and never spends the cash of a club with a manager."""
    settings = game.settings
    starting = {starter.player for starter in lineup.starters}
    pupils = [
        player
        for player in club.players
        if player.number in starting and not player.is_youth and can_improve(player, settings.team)
    ]
    pupils.sort(key=lambda player: 2 * player.age - player.skill)
    slots = [player.number for player in pupils[: settings.team.coaching_slots]]
    cash = 0 if club.seat == "manager" else spare_cash(game, club)
    cps = ceil(club.balance("CP") / matches_left(game))
    return replace(lineup, coaching=affordable_coaching(slots, cash, cps, settings))


def _most_used(choices: Sequence[T]) -> T:
    """The most common choice. The latest one wins a tie."""
    return max(reversed(choices), key=choices.count)
