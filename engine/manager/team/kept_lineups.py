"""Finds the line-ups behind a played match, so that they can be kept after an undo."""

from collections.abc import Mapping
from dataclasses import replace

from engine.manager.match import Match, MatchPlayer, Side
from engine.manager.team.orders import Instruction, Lineup, Starter, Substitute


def recover_lineups(
    match: Match, home: Mapping[str, int], away: Mapping[str, int]
) -> tuple[Lineup, Lineup]:
    hosts = _lineup_of(match.home, home, away)
    return (
        replace(hosts, home_bonus=None) if match.neutral else hosts,
        replace(_lineup_of(match.away, away, home), home_bonus=None),
    )


def _lineup_of(side: Side, own: Mapping[str, int], opposing: Mapping[str, int]) -> Lineup:
    """The reverse of `side_of`, with no coaching. The mappings give players' numbers by name."""

    def marks(player: MatchPlayer) -> tuple[int, ...]:
        return tuple(opposing[name] for name in player.marks if name in opposing)

    return Lineup(
        starters=tuple(
            Starter(
                player=own.get(p.name, 0), plays=p.plays, aggression=p.aggression, marks=marks(p)
            )
            for p in side.players
            if p.plays
        ),
        substitutes=tuple(
            Substitute(player=own.get(p.name, 0), aggression=p.aggression, marks=marks(p))
            for p in side.substitutes
        ),
        tactic=side.tactic,
        home_bonus=side.home_bonus,
        team_conditionals=side.team_conditionals,
        player_conditionals=tuple(
            Instruction(
                when=order.when,
                player=own.get(order.player, 0),
                plays=order.plays,
                aggression=order.aggression,
                on=None if order.on is None else own.get(order.on, 0),
            )
            for order in side.player_conditionals
        ),
    )
