"""Adds substitutions to a suggested side, for the players who would run out of EL."""

from dataclasses import replace

from engine.manager.clubs import Club
from engine.manager.match import MatchSettings
from engine.manager.team.orders import Instruction, Lineup, Substitute
from engine.manager.team.selection import Selector, minutes_left


def with_relief(lineup: Lineup, club: Club, rules: MatchSettings) -> Lineup:
    """Replace each starter before his EL runs out, the most tired first, as far as possible."""
    lasts = {p.number: minutes_left(p, rules, "n") for p in club.players}
    tiring = [place for place in lineup.starters if 0 < lasts[place.player] < rules.minutes]
    if not tiring:
        return lineup
    tiring.sort(key=lambda place: lasts[place.player])
    selector = Selector([player for player in club.players if player.is_available], rules)
    used, orders, bench = {place.player for place in lineup.starters}, [], []
    for place in tiring[: min(rules.substitutions, rules.player_conditionals, rules.bench)]:
        minute = lasts[place.player]
        too_tired = {number for number in lasts if lasts[number] < rules.minutes - minute}
        if option := selector.best(place.plays, used | too_tired):
            used.add(option.player)
            bench.append(Substitute(player=option.player))
            when = f"T>={minute}"
            orders.append(
                Instruction(when=when, player=place.player, on=option.player, plays=place.plays)
            )
    substitutes = selector.bench(lineup.starters, bench)
    return replace(lineup, substitutes=substitutes, player_conditionals=tuple(orders))
