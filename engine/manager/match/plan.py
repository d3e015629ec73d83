"""A side's conditionals, and their effect on each line-up. Cached for all runs of a match."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from engine.manager.match.changes import Outcome, Reshuffle, starting_lineup
from engine.manager.match.conditions import parse_when
from engine.manager.match.lineup import Lineup, Squad
from engine.manager.match.terms import Tactic

T = TypeVar("T")


class Orders(NamedTuple):
    """The conditionals that are true at a given minute and lead."""

    tactic: Tactic | None
    players: tuple[int, ...]  # Indexes of player conditionals.
    # The next minute at which other conditionals may be true, if the lead stays the same.
    until: int


class Plan:
    def __init__(self, squad: Squad) -> None:
        self.squad = squad
        self.start = starting_lineup(squad)
        side = squad.side
        self._tactics = [(parse_when(c.when), c.tactic) for c in side.team_conditionals]
        self._conditions = [parse_when(c.when) for c in side.player_conditionals]
        # Each minute at which a condition starts or stops being true, with the leads that it needs.
        self._edges = [
            (edge, condition.leads)
            for condition in self._conditions + [condition for condition, _ in self._tactics]
            for edge in (condition.minutes.start, condition.minutes.stop)
        ]
        self._orders: dict[tuple[int, int], Orders] = {}
        self._outcomes: dict[tuple[Lineup, object, object], Outcome] = {}

    def orders(self, minute: int, lead: int) -> Orders:
        if orders := self._orders.get((minute, lead)):
            return orders
        tactic = None
        for condition, choice in self._tactics:
            if condition.holds(minute, lead):
                tactic = choice
        true = [i for i, condition in enumerate(self._conditions) if condition.holds(minute, lead)]
        until = self.squad.settings.minutes
        for edge, leads in self._edges:
            if minute < edge < until and lead in leads:
                until = edge
        orders = self._orders[minute, lead] = Orders(tactic, tuple(true), until)
        return orders

    def outcome(
        self, lineup: Lineup, action: Callable[[Reshuffle, T], None], subject: T
    ) -> Outcome:
        """The result of an action on a line-up, such as `Reshuffle.injure` for player 4."""
        key = (lineup, action, subject)
        if outcome := self._outcomes.get(key):
            return outcome
        reshuffle = Reshuffle(lineup)
        action(reshuffle, subject)
        outcome = self._outcomes[key] = reshuffle.outcome()
        return outcome
