"""Each player's figures in a match, and what each event adds to his rating."""

from collections import Counter
from typing import assert_never

from engine.manager.match.changes import Change
from engine.manager.match.events import CardKind
from engine.manager.match.lineup import Lineup, Role
from engine.manager.match.play import MatchRun
from engine.manager.match.ratings import Ratings
from engine.manager.match.report import Appearance


class Scoresheet:
    """Where a method takes a second player, None means that no second player was involved."""

    def __init__(self, run: MatchRun) -> None:
        self.run = run
        self.settings = run.settings
        self.points = run.settings.rating_points
        self.ratings = Ratings(run.settings)
        self.credit = self.ratings.credit
        # One mapping for each side, keyed by the player's number in that side.
        self.records: tuple[dict[int, Appearance], dict[int, Appearance]] = ({}, {})

    def record(self, role: Role) -> Appearance:
        return self.records[role.end][role.number]

    def enter(self, role: Role, *, started: bool) -> None:
        self.records[role.end][role.number] = Appearance(
            name=role.name,
            position=role.position,
            started=started,
            minutes=0,
            endurance=self.run.teams[role.end].endurance(role.number, self.run.minute),
        )

    def key_tackle(self, tackler: Role, attacker: Role) -> None:
        self.record(tackler).key_tackles += 1
        self.credit(tackler, self.points.key_tackle)
        self.credit(attacker, self.points.dispossessed)

    def offside(self, attacker: Role, defender: Role | None) -> None:
        self.credit(attacker, self.points.offside)
        self.credit(defender, self.points.offside_won)

    def shot_scored(self, shooter: Role, creator: Role | None, beaten: Role | None) -> None:
        self.record(shooter).shots += 1
        if creator:
            self.record(creator).assists += 1
        self.credit(creator, self.points.assist)
        self.credit(beaten, self.points.beaten_for_goal)

    def shot_saved(self, shooter: Role, creator: Role | None, keeper: Role, *, great: bool) -> None:
        self._failed_shot(shooter, creator, self.points.shot_on_target)
        self._save(keeper, self.points.save + (self.points.great_save if great else 0))

    def shot_missed(self, shooter: Role, creator: Role | None, defender: Role | None) -> None:
        self._failed_shot(shooter, creator, self.points.shot_off_target)
        self.credit(defender, self.points.shot_hurried)

    def goal(self, scorer: Role, minute: int, lineups: list[Lineup], *, penalty: bool) -> None:
        record, keeper = self.record(scorer), self.record(lineups[1 - scorer.end].keeper)
        record.goals += 1
        keeper.conceded += 1
        keeper.shots_faced += 1
        self.ratings.goal(scorer, record, minute, lineups, penalty=penalty)

    def foul(self, offender: Role, victim: Role | None) -> None:
        self.credit(offender, self.points.penalty_conceded)
        self.credit(victim, self.points.penalty_won)

    def penalty_saved(self, taker: Role, keeper: Role) -> None:
        self._save(keeper, self.points.penalty_save)
        self.credit(taker, self.points.penalty_stopped)

    def penalty_missed(self, taker: Role) -> None:
        self.credit(taker, self.points.penalty_missed)

    def card(self, kind: CardKind, role: Role) -> None:
        record, points = self.record(role), self.points
        match kind:
            case "yellow":
                record.yellow = 1
                record.discipline_points = self.settings.yellow_points
                self.credit(role, points.yellow)
            case "red" | "second-yellow":
                record.red = 1
                record.discipline_points = self.settings.red_points
                self.credit(role, points.red if kind == "red" else points.second_yellow)
            case _:
                assert_never(kind)

    def injury(self, role: Role, name: str, loss: int) -> None:
        record = self.record(role)
        record.injured = True
        record.injury = name
        record.endurance -= loss

    def move(self, change: Change) -> None:
        if change.reason == "exhaustion":
            self.credit(change.new, self.points.exhausted)
        elif change.reason == "empty-goal":
            self.credit(change.new, self.points.emergency_keeper)

    def count_minutes(self) -> None:
        """Call this after `enter` has been called for everyone who played."""
        together: Counter[tuple[Lineup, Lineup]] = Counter()
        for first, last, phase, _ in self.run.spells:
            together[phase.lineups] += last - first + 1
        for (home, away), minutes in together.items():
            self.ratings.note_marking(home, away)
            self.ratings.note_marking(away, home)
            for role in home.roles + away.roles:
                record = self.record(role)
                record.minutes += minutes
                if not role.in_position:
                    record.minutes_out_of_position += minutes

    def _failed_shot(self, shooter: Role, creator: Role | None, points: float) -> None:
        self.record(shooter).shots += 1
        self.credit(creator, self.points.chance_created)
        self.credit(shooter, points)

    def _save(self, keeper: Role, points: float) -> None:
        record = self.record(keeper)
        record.saves += 1
        record.shots_faced += 1
        self.credit(keeper, points)
