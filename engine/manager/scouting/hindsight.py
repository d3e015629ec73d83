"""The single changes that a side could have made, and a quick way to weigh them."""

from collections.abc import Iterator
from dataclasses import replace

from engine.manager.match import Match, MatchPlayer, Side
from engine.manager.match.play import Tie
from engine.manager.match.prospects import scoring_chances
from engine.manager.match.terms import POSITIONS, TACTIC_NAMES, Position
from engine.manager.team.selection import endurance_needed
from engine.match.reports import End
from engine.match.scouting import Change

LINES: dict[str, tuple[Position, ...]] = {
    "defence": ("SW", "DF"),
    "midfield": ("MF",),
    "attack": ("WG", "FW"),
}


def expected_goals(match: Match) -> tuple[float, float]:
    """From open play."""
    kickoff = Tie(match).kickoff
    if not all(lineup.lines["GK"] for lineup in kickoff.lineups):
        return 0, 0
    home, away = scoring_chances(kickoff)
    return home * match.settings.minutes, away * match.settings.minutes


def changes(match: Match, end: End) -> Iterator[Change]:
    """None costs money, because the club may have had no more."""
    side, opponents = (match.home, match.away) if end == "home" else (match.away, match.home)
    for tactic, name in TACTIC_NAMES.items():
        yield Change("tactic", f"starting with {name}", replace(side, tactic=tactic))
    yield from _marking(side, opponents)
    needed = endurance_needed(match.settings, "a")
    for line, positions in LINES.items():
        keen = [
            replace(player, aggression="a")
            for player in side.players
            if player.plays in positions and player.aggression != "d" and player.endurance >= needed
        ]
        words = f"aggressive play in {line}, from all who had the EL for it"
        yield Change("aggression", words, with_players(side, keen))
    for player in side.players:
        for position in POSITIONS[1:]:
            if player.plays not in ("GK", position):
                moved = with_players(side, [replace(player, plays=position)])
                yield Change("side", f"{player.name} at {position}", moved)


def _marking(side: Side, opponents: Side) -> Iterator[Change]:
    nobody = with_players(side, [replace(player, marks=()) for player in side.players])
    yield Change("marking", "no marking", nobody)
    free = [player for player in side.players if player.plays == "DF" and not player.marks]
    for marker in free:
        for man in opponents.players:
            if man.plays in ("MF", "WG", "FW"):
                marking = with_players(side, [replace(marker, marks=(man.name,))])
                yield Change("marking", f"{marker.name} marking {man.name}", marking)


def with_players(side: Side, changed: list[MatchPlayer]) -> Side:
    """The side with these starters in place of those who have the same names."""
    new = {player.name: player for player in changed}
    return replace(side, players=tuple(new.get(player.name, player) for player in side.players))
