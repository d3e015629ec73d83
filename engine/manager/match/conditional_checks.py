"""Finds conditionals that are malformed, and conditionals that can never have any effect."""

from collections.abc import Iterator, Sequence

from engine.bounds import bad_text
from engine.manager.match.conditions import Condition, parse_when
from engine.manager.match.levels import may_play
from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import (
    MAX_COMMENT_LENGTH,
    Comment,
    PlayerConditional,
    Side,
    TeamConditional,
)
from engine.problems import Problem, Refused


def _all(side: Side) -> Iterator[tuple[str, TeamConditional | PlayerConditional | Comment]]:
    for field in ("team_conditionals", "player_conditionals", "comments"):
        for index, order in enumerate(getattr(side, field)):
            yield f"{field}.{index}", order


def conditional_errors(side: Side) -> Iterator[Problem]:
    for path, order in _all(side):
        try:
            condition = parse_when(order.when)
        except Refused as refusal:
            yield Problem(f"{path}.when", str(refusal))
        else:
            times = [part.operator for part in condition.parts if part.subject == "T"]
            if isinstance(order, Comment) and any(">" not in operator for operator in times):
                yield Problem(f"{path}.when", "A comment's time is given with T>= or T> only.")
        if isinstance(order, PlayerConditional):
            yield from _player_errors(path, order, side)
        if isinstance(order, Comment):
            yield from bad_text(f"{path}.text", "A comment", order.printed, MAX_COMMENT_LENGTH)


def _player_errors(path: str, order: PlayerConditional, side: Side) -> Iterator[Problem]:
    for key, name in (("player", order.player), ("on", order.on)):
        if name is not None and (unusable := bad_text(f"{path}.{key}", "A player's name", name)):
            yield from unusable
            return
    bench = [player.name for player in side.substitutes]
    if order.player not in bench and all(order.player != p.name for p in side.players):
        yield Problem(f"{path}.player", f"{order.player} is not in the line-up or on the bench.")
    if order.on is None:
        if (order.plays is None) == (order.aggression is None):
            yield Problem(
                path, f"Give {order.player} one change: a position, an aggression or a substitute."
            )
        return
    if order.on not in bench:
        yield Problem(f"{path}.on", f"{order.on} is not on the bench, so he can't come on.")
    elif order.on == order.player:
        yield Problem(f"{path}.on", f"{order.on} can't replace himself.")
    if order.plays is None:
        yield Problem(f"{path}.plays", f"Say where {order.on} plays when he comes on.")
    if order.aggression:
        yield Problem(
            f"{path}.aggression", f"{order.on} comes on with the aggression set on the bench."
        )


def conditional_warnings(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    for path, order in _all(side):
        condition = parse_when(order.when)
        index = int(path.rpartition(".")[2])
        message = None
        if _covered(condition, [], settings):
            message = f"This condition is never true in a match of {settings.minutes} minutes."
        elif isinstance(order, TeamConditional):
            later = [parse_when(other.when) for other in side.team_conditionals[index + 1 :]]
            if _covered(condition, later, settings):
                message = (
                    "Whenever this condition is true so is a later one, and the last one wins."
                )
        elif isinstance(order, PlayerConditional):
            message = _futility(index, side, settings)
        if message:
            yield Problem(path, message, warning=True)


def _futility(index: int, side: Side, settings: MatchSettings) -> str | None:
    """Why this player conditional can have no effect. None if it can have one."""
    orders = side.player_conditionals
    order = orders[index]
    players = {player.name: player for player in (*side.players, *side.substitutes)}
    for name in filter(None, (order.player, order.on)):
        if not players[name].available:
            return f"{name} is injured or suspended, so this can't happen."
    mover = players[order.on or order.player]
    if order.plays and not may_play(mover, order.plays):
        return f"{mover.name} is a youth goalkeeper and may play only in goal."

    condition = parse_when(order.when)
    starters = [player.name for player in side.players]
    earlier = [
        parse_when(other.when)
        for other in orders[:index]
        if other.on
        and other.player in starters
        and (other.player == order.player or other.on == order.on)
    ]
    if _covered(condition, earlier, settings):
        return "Unless an earlier substitution fails, it has already used one of these players."
    if order.on:
        return None
    later = [
        parse_when(other.when)
        for other in orders[index + 1 :]
        if other.player == order.player
        and not other.on
        and (other.plays is None) == (order.plays is None)
    ]
    if _covered(condition, later, settings):
        return f"A later conditional for {order.player} always overrides this one."
    return None


def _covered(condition: Condition, others: Sequence[Condition], settings: MatchSettings) -> bool:
    """Whether, every time that `condition` is true, one of the `others` is true too.

    This is also true if `condition` is never true.
    """
    # A condition changes only at the ends of its ranges, so only those points need testing.
    everyone = [condition, *others]
    minutes = {1} | {edge for c in everyone for edge in (c.minutes.start, c.minutes.stop)}
    leads = {edge for c in everyone for edge in (c.leads.start, c.leads.stop)}
    return all(
        any(other.holds(minute, lead) for other in others)
        for minute in minutes
        if 1 <= minute <= settings.minutes and minute in condition.minutes
        for lead in leads
        if lead in condition.leads
    )
