"""One side during one run of a match."""

from engine.manager.match.changes import Outcome
from engine.manager.match.lineup import Role
from engine.manager.match.plan import Plan

NEVER = 10_000


class Team:
    """The side's score, bookings, line-up, tactic and EL.

    EL is kept in hundredths. It falls at a steady rate while a player's aggression stays the same.
    So it is stored as a straight line (EL = intercept - cost x minute), and needs no update each
    minute.
    """

    __slots__ = (
        "_costs",
        "_intercepts",
        "_runs_out",
        "booked",
        "due",
        "end",
        "goals",
        "lineup",
        "plan",
        "tactic",
        "tires",
    )

    def __init__(self, plan: Plan) -> None:
        squad = plan.squad
        self.plan = plan
        self.end = squad.end
        self.lineup = plan.start.lineup
        self.tactic = squad.side.tactic
        self.goals = 0
        self.booked: set[int] = set()
        self.due = 1  # The next minute after which the side's conditionals could change something.
        self._intercepts = [player.endurance * 100 for player in squad.players]
        self._costs = [0] * len(squad.players)
        self._runs_out = [NEVER] * len(squad.players)
        for role in self.lineup.roles:
            self._costs[role.number] = role.endurance_cost
            self._runs_out[role.number] = self._intercepts[role.number] // role.endurance_cost + 1
        # The first minute in which a player on the pitch is below 0 EL.
        self.tires = min(self._runs_out)

    def endurance(self, number: int, minute: int) -> int:
        """A player's EL at the end of that minute, rounded down."""
        return (self._intercepts[number] - self._costs[number] * minute) // 100

    def exhausted(self, minute: int) -> list[Role]:
        return [role for role in self.lineup.roles if self._runs_out[role.number] <= minute]

    def change(self, outcome: Outcome, minute: int) -> None:
        self.lineup = outcome.lineup
        for number, cost in outcome.costs:
            self._intercepts[number] += (cost - self._costs[number]) * minute
            self._costs[number] = cost
            self._runs_out[number] = self._intercepts[number] // cost + 1 if cost else NEVER
        self.tires = min(self._runs_out)
        self.due = minute
