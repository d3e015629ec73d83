"""Line-up balance: how many may play in each position, and how a breach is repaired."""

from collections.abc import Iterable, Sequence

from engine.manager.match.levels import base_level, may_play
from engine.manager.match.settings import BalanceRule, MatchSettings
from engine.manager.match.sheet import MatchPlayer
from engine.manager.match.terms import POSITIONS, Position


def breaches(positions: Iterable[Position], settings: MatchSettings) -> list[str]:
    """A sentence for each balance rule that these match positions break."""
    positions = list(positions)
    found = []
    for rule in settings.balance:
        count = _count(rule, positions)
        if rule.least <= count <= rule.most:
            continue
        if rule.least == rule.most:
            limit = f"exactly {rule.least}"
        else:
            limit = f"at least {rule.least}" if count < rule.least else f"at most {rule.most}"
        where = " and ".join(rule.positions) + (" together" if len(rule.positions) > 1 else "")
        found.append(f"A line-up has {limit} at {where}, and this one has {count}.")
    return found


def balancing_move(
    players: Sequence[MatchPlayer], positions: list[Position], settings: MatchSettings
) -> tuple[int, Position] | None:
    """Who should move, and to which position. None if no move is needed or none helps.

    Of the moves that reduce the breaches, this is the one that loses the least base SL.
    """
    counts = [(rule, _count(rule, positions)) for rule in settings.balance]
    if all(rule.least <= count <= rule.most for rule, count in counts):
        return None
    before = sum(_breach(rule, count) for rule, count in counts)

    def helps(old: Position, new: Position) -> bool:
        return before > sum(
            _breach(rule, count - (old in rule.positions) + (new in rule.positions))
            for rule, count in counts
        )

    helpful = {old: [new for new in POSITIONS if helps(old, new)] for old in POSITIONS}
    moves = [
        (base_level(player, old, settings) - base_level(player, new, settings), index, new)
        for index, (player, old) in enumerate(zip(players, positions, strict=True))
        for new in helpful[old]
        if may_play(player, new)
    ]
    return min(moves, key=lambda move: move[0])[1:] if moves else None


def _count(rule: BalanceRule, positions: list[Position]) -> int:
    return sum(map(positions.count, rule.positions))


def _breach(rule: BalanceRule, count: int) -> int:
    return max(rule.least - count, count - rule.most, 0)
