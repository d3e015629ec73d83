"""What a rivalry and the referee do to a match."""

from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import Referee, Side


def rival_factor(side: Side, opponent: Side, settings: MatchSettings) -> float:
    """The multiplier for both sides' random injuries, bookings and penalties."""
    return (1.0, *settings.rival_factor)[side.declared_rival + opponent.declared_rival]


def match_morale(side: Side, opponent: Side | None, settings: MatchSettings) -> float:
    """The side's morale with the rival boost. The match and its gate both use it."""
    if not side.declared_rival:
        return side.morale
    mutual = opponent is not None and opponent.declared_rival
    return min(1.0, side.morale + settings.rival_morale[mutual])


def referee_factor(referee: Referee, *, at_home: bool, neutral: bool) -> float:
    """The multiplier for one side's bookings and the penalties that it concedes."""
    bias = 0 if neutral else -referee.homer if at_home else referee.homer
    return (1 + referee.discipline / 100) * (1 + bias / 100)
