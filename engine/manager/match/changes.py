"""Changes to a line-up: replacements, sendings-off, player conditionals and balance."""

from typing import Literal, NamedTuple

from engine.manager.match.balance import balancing_move, breaches
from engine.manager.match.levels import base_level, is_youth_keeper, may_play, starting_position
from engine.manager.match.lineup import Lineup, Role, Squad
from engine.manager.match.terms import Position

Reason = Literal["order", "injury", "suspension", "unfit", "empty-goal", "balance", "exhaustion"]


class Change(NamedTuple):
    """A substitution, if `old` and `new` are different players, or else a move.

    `new` is None when a player leaves and nobody replaces him.
    """

    reason: Reason
    old: Role
    new: Role | None


class Outcome(NamedTuple):
    lineup: Lineup
    changes: tuple[Change, ...]
    # Each player whose EL cost per minute has changed, with the new cost. It is 0 off the pitch.
    costs: tuple[tuple[int, int], ...]


class Reshuffle:
    """A line-up in the middle of being changed."""

    def __init__(self, lineup: Lineup) -> None:
        self.before = lineup
        self.squad = lineup.squad
        self.settings = lineup.squad.settings
        self.on = dict(lineup.on)
        self.bench = list(lineup.bench)
        self.used = lineup.used
        self.changes: list[Change] = []
        # Only a player's last position is reported, so orders that cancel out are not reported.
        self.moves: dict[int, Change] = {}

    def outcome(self) -> Outcome:
        if self.on == self.before.on and not self.changes:
            return Outcome(self.before, (), ())
        lineup = self.squad.lineup(tuple(self._roles()), tuple(self.bench), self.used)
        moves = [
            move
            for number, move in self.moves.items()
            if move.old is not move.new and number in self.on
        ]
        costs = [(number, 0) for number in self.before.on if number not in self.on]
        costs += [
            (number, role.endurance_cost)
            for number, role in self.on.items()
            if role is not self.before.on.get(number)
        ]
        return Outcome(lineup, (*self.changes, *moves), tuple(costs))

    def injure(self, number: int) -> None:
        self._replace(self.on[number], "injury", charged=True)
        self._fill_goal()

    def send_off(self, number: int) -> None:
        if self.on.pop(number).position != "GK":
            return
        reserve = self._best_substitute("GK") if self._may_substitute() else None
        upfield = [role for role in self._roles() if role.position in ("MF", "WG", "FW")]
        if reserve is not None and upfield:
            best_on_pitch = max(self._level(other, "GK") for other in self.on)
            if self._level(reserve, "GK") >= best_on_pitch:
                weakest = min(upfield, key=lambda role: role.effective)
                self._substitute(weakest, reserve, "GK", "empty-goal")
        self._fill_goal()

    def exhaust(self, number: int) -> None:
        self._move(self.squad.role(number, self.on[number].position, "p", True), "exhaustion")

    def follow(self, conditionals: tuple[int, ...]) -> None:
        """Carry out each of these player conditionals if possible, and then restore the balance."""
        for index in conditionals:
            order = self.squad.side.player_conditionals[index]
            role = self.on.get(self.squad.numbers[order.player])
            if role is None:
                continue
            if order.on and order.plays:
                number = self.squad.numbers[order.on]
                if self._may_substitute() and self._may_enter(number, order.plays, role):
                    self._substitute(role, number, order.plays, "order")
            elif order.plays:
                if may_play(role.player, order.plays):
                    self._reposition(role, order.plays, "order")
            elif order.aggression and not role.exhausted:
                self._move(self.squad.role(role.number, role.position, order.aggression), "order")
        self._balance()

    def leave_out_the_unavailable(self) -> None:
        for role in self.before.roles:
            if role.player.suspended:
                self._replace(role, "suspension", charged=not self.squad.side.assistant)
            elif not role.player.available:
                self._replace(role, "unfit", charged=False)
        if self.before.lines["GK"]:
            self._fill_goal()
        self._balance()

    def _balance(self) -> None:
        shape = tuple(sorted([role.position for role in self.on.values()]))
        if shape in self.squad.balanced:
            return
        if "GK" in shape and not breaches(shape, self.settings):
            self.squad.balanced.add(shape)
            return
        while True:
            roles = self._roles()
            move = balancing_move(
                [role.player for role in roles], [role.position for role in roles], self.settings
            )
            if move is None:
                break
            self._reposition(roles[move[0]], move[1], "balance")
        self._fill_goal()  # A GM may set balance rules that don't ask for a keeper.

    def _replace(self, role: Role, reason: Reason, *, charged: bool) -> None:
        number = self._best_substitute(role.position, role)
        if number is None or (charged and not self._may_substitute()):
            del self.on[role.number]
            self.changes.append(Change(reason, role, None))
        else:
            self._substitute(role, number, role.position, reason, charged=charged)

    def _fill_goal(self) -> None:
        roles = self._roles()
        if roles and all(role.position != "GK" for role in roles):
            best = max(roles, key=lambda role: self._level(role.number, "GK"))
            self._reposition(best, "GK", "empty-goal")

    def _best_substitute(self, position: Position, leaving: Role | None = None) -> int | None:
        able = [number for number in self.bench if self._may_enter(number, position, leaving)]
        return max(able, key=lambda number: self._level(number, position), default=None)

    def _may_substitute(self) -> bool:
        return self.used < self.settings.substitutions

    def _may_enter(self, number: int, position: Position, leaving: Role | None) -> bool:
        if number not in self.bench:
            return False
        if not is_youth_keeper(self.squad.players[number]):
            return True
        # A youth keeper may play only in goal, so two of them can't be on the pitch together.
        staying = (role for role in self.on.values() if role is not leaving)
        return position == "GK" and not any(is_youth_keeper(role.player) for role in staying)

    def _substitute(
        self, old: Role, number: int, position: Position, reason: Reason, *, charged: bool = True
    ) -> None:
        del self.on[old.number]
        self.bench.remove(number)
        self.used += charged
        self.on[number] = self.squad.role(number, position, self.squad.players[number].aggression)
        self.changes.append(Change(reason, old, self.on[number]))

    def _reposition(self, role: Role, position: Position, reason: Reason) -> None:
        self._move(self.squad.role(role.number, position, role.aggression, role.exhausted), reason)

    def _move(self, new: Role, reason: Reason) -> None:
        earlier = self.moves.get(new.number)
        self.moves[new.number] = Change(
            reason, earlier.old if earlier else self.on[new.number], new
        )
        self.on[new.number] = new

    def _level(self, number: int, position: Position) -> int:
        return base_level(self.squad.players[number], position, self.settings)

    def _roles(self) -> list[Role]:
        return [self.on[number] for number in sorted(self.on)]


def starting_lineup(squad: Squad) -> Outcome:
    """The side that kicks off, and the changes that the listed one needed."""
    listed = tuple(
        squad.role(number, starting_position(player), player.aggression)
        for number, player in enumerate(squad.side.players)
    )
    bench = tuple(
        number
        for number in range(len(listed), len(squad.players))
        if squad.players[number].available
    )
    reshuffle = Reshuffle(squad.lineup(listed, bench, 0))
    reshuffle.leave_out_the_unavailable()
    return reshuffle.outcome()
