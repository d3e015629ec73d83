"""Plays a match minute by minute. Real matches and the odds both use this code."""

from collections.abc import Callable
from typing import TypeVar, assert_never

from engine.dice import Dice
from engine.manager.match import shots
from engine.manager.match.changes import Reshuffle
from engine.manager.match.events import Event, Kick, Kind, NewTactic, Reshuffled, Spell
from engine.manager.match.lineup import AWAY, HOME, Lineup, Role, Squad
from engine.manager.match.phase import Phase
from engine.manager.match.plan import Plan
from engine.manager.match.rolls import next_rolls
from engine.manager.match.sheet import Match
from engine.manager.match.team import Team
from engine.manager.match.terms import Tactic
from engine.match.reports import End
from engine.match.shootout import Shootout, shootout

T = TypeVar("T")
PENALTY_KINDS: dict[Kick, Kind] = {
    "goal": "penalty-goal",
    "save": "penalty-save",
    "miss": "penalty-miss",
}


class Tie:
    """A match that is ready to be played any number of times.

    It caches each phase that it meets.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.plans = [
            Plan(Squad(side, other, match.settings, end, match.referee, neutral=match.neutral))
            for end, side, other in ((HOME, match.home, match.away), (AWAY, match.away, match.home))
        ]
        self._phases: dict[tuple[Lineup, Tactic, Lineup, Tactic], Phase] = {}
        home, away = (plan.start.lineup for plan in self.plans)
        self.kickoff = self.phase((home, match.home.tactic, away, match.away.tactic))

    def phase(self, key: tuple[Lineup, Tactic, Lineup, Tactic]) -> Phase:
        phase = self._phases.get(key)
        if phase is None:
            phase = self._phases[key] = Phase(*key)
        return phase


class Abandoned(Exception):
    """A side has too few players to go on."""


class MatchRun:
    """One run of a match. The match is played when this object is created."""

    def __init__(self, tie: Tie, dice: Dice) -> None:
        self.tie = tie
        self.settings = tie.match.settings
        self.dice = dice
        self.random = dice.random
        self.teams = home, away = Team(tie.plans[HOME]), Team(tie.plans[AWAY])
        self.minute = 0
        self.events: list[Event] = []
        self.spells: list[Spell] = []
        self.forfeited: int | None = None
        self.shootout: Shootout | None = None
        self.shootout_kicks: list[tuple[Role, Kick]] = []
        try:
            self._check_numbers(min(self.teams, key=lambda team: len(team.lineup.roles)))
            self._play()
        except Abandoned:
            return
        if home.goals + tie.match.home_lead == away.goals:
            match tie.match.decider:
                case "shootout":
                    self._shoot_out()
                case "none":
                    pass
                case _:
                    assert_never(tie.match.decider)

    def _play(self) -> None:
        home, away = self.teams
        phase_of, random, last = self.tie.phase, self.random, self.settings.minutes
        minute = 0
        while minute < last:
            phase = phase_of((home.lineup, home.tactic, away.lineup, away.tactic))
            lead = home.goals - away.goals

            # Skip the minutes in which no roll succeeds, no order is due and nobody is exhausted.
            stop = min(home.due, away.due, home.tires, away.tires)
            played, rolls = next_rolls(phase.ends, stop - minute if stop > minute else 1, random)
            self.spells.append((minute + 1, minute + played, phase, lead))
            self.minute = minute = minute + played

            while rolls and rolls[0] <= AWAY:
                self._random_injury(phase.lineups[rolls.pop(0)])
            if minute >= home.tires or minute >= away.tires:
                self._exhaustion_injuries()
            players = len(phase.roles)
            for roll in rolls:
                step, index = divmod(roll - 2, players)
                if step == 0:
                    self._booking(phase.roles[index])
                elif step == 1:
                    self._penalty(phase.roles[index])
                else:
                    self._shot(phase, index, -lead if index else lead)

            if minute >= home.due or minute >= home.tires:
                self._conditionals(home, home.goals - away.goals)
            if minute >= away.due or minute >= away.tires:
                self._conditionals(away, away.goals - home.goals)

    def _random_injury(self, lineup: Lineup) -> None:
        self._leave(self.dice.pick(lineup.roles), "injury", Reshuffle.injure)

    def _exhaustion_injuries(self) -> None:
        for team in self.teams:
            for role in team.exhausted(self.minute):
                below = -team.endurance(role.number, self.minute)
                if self.random() < self.settings.exhaustion_chance * below:
                    self._leave(role, "exhaustion", Reshuffle.injure)

    def _booking(self, role: Role) -> None:
        team = self.teams[role.end]
        if role.number not in team.lineup.on:
            return
        if role.number in team.booked:
            # Every player rolled at the full chance. A booked player's chance is lower, so roll
            # again.
            if self.random() * 100 < self.settings.second_booking:
                self._yellow_card(role)
        elif self.random() * 100 < self.settings.straight_red[role.aggression]:
            self._leave(role, "red", Reshuffle.send_off)
        else:
            self._yellow_card(role)

    def _yellow_card(self, role: Role) -> None:
        booked = self.teams[role.end].booked
        if role.number in booked:
            self._leave(role, "second-yellow", Reshuffle.send_off)
        else:
            booked.add(role.number)
            self.events.append((self.minute, "yellow", role))

    def _penalty(self, offender: Role) -> None:
        if offender.number not in self.teams[offender.end].lineup.on:
            return
        self.events.append((self.minute, "foul", offender))
        card = self.random() * 100
        if card < self.settings.penalty_red:
            self._leave(offender, "red", Reshuffle.send_off)
        elif card < self.settings.penalty_red + self.settings.penalty_yellow:
            self._yellow_card(offender)
        taker = self.teams[1 - offender.end].lineup.penalty_taker
        kick = self._penalty_kick(taker)
        self.events.append((self.minute, PENALTY_KINDS[kick], taker))
        if kick == "goal":
            self._score(taker)

    def _penalty_kick(self, taker: Role) -> Kick:
        keeper = self.teams[1 - taker.end].lineup.keeper
        if self.random() >= shots.penalty_on_target_chance(taker.shooting, self.settings):
            return "miss"
        if self.random() < shots.penalty_save_chance(keeper.base, taker.shooting, self.settings):
            return "save"
        return "goal"

    def _shot(self, phase: Phase, end: int, lead: int) -> None:
        settings, random = self.settings, self.random
        # The roll used the full chance. A side that leads loses a share of its shots (Table 26).
        if lead > 0 and random() >= shots.lead_factor(lead, settings):
            return
        shooter = phase.shooter(end, random)
        if shooter is None or shooter.number not in self.teams[end].lineup.on:
            return
        sweeper = bool(phase.lineups[1 - end].lines["SW"])
        keeper = self.teams[1 - end].lineup.keeper
        kind: Kind
        if random() < shots.offside_chance(shooter.position, sweeper, settings):
            kind = "offside"
        elif random() >= shots.on_target_chance(shooter.position, shooter.shooting, settings):
            kind = "miss"
        elif random() < shots.save_chance(keeper.base, shooter.shooting, settings):
            kind = "save"
        else:
            kind = "goal"
            self._score(shooter)
        self.events.append((self.minute, kind, shooter))

    def _score(self, scorer: Role) -> None:
        self.teams[scorer.end].goals += 1
        for team in self.teams:
            team.due = self.minute

    def _conditionals(self, team: Team, lead: int) -> None:
        minute = self.minute
        if minute >= team.tires:
            for role in team.exhausted(minute):
                if not role.exhausted:
                    self._reshuffle(team, Reshuffle.exhaust, role.number)
        tactic, conditionals, until = team.plan.orders(minute, lead)
        if tactic and tactic != team.tactic:
            team.tactic = tactic
            self.events.append(NewTactic(minute, team.end, tactic))
        if self._reshuffle(team, Reshuffle.follow, conditionals):
            # The same conditionals may change the new line-up again in the next minute.
            again = team.plan.outcome(team.lineup, Reshuffle.follow, conditionals)
            if again.lineup is not team.lineup:
                until = minute + 1
        team.due = until

    def _leave(self, role: Role, kind: Kind, action: Callable[[Reshuffle, int], None]) -> None:
        team = self.teams[role.end]
        self.events.append((self.minute, kind, role))
        self._reshuffle(team, action, role.number)
        self._check_numbers(team)

    def _reshuffle(self, team: Team, action: Callable[[Reshuffle, T], None], subject: T) -> bool:
        outcome = team.plan.outcome(team.lineup, action, subject)
        if outcome.lineup is team.lineup:
            return False
        team.change(outcome, self.minute)
        self.events.append(Reshuffled(self.minute, outcome))
        return True

    def _check_numbers(self, team: Team) -> None:
        if len(team.lineup.roles) >= self.settings.fewest_players:
            return
        self.forfeited = team.end
        winner = self.teams[1 - team.end]
        if winner.goals - team.goals <= self.settings.forfeit_goals:
            winner.goals, team.goals = self.settings.forfeit_goals, 0
        raise Abandoned

    def _shoot_out(self) -> None:
        home, away = (team.lineup for team in self.teams)
        each = min(len(home.roles), len(away.roles))
        takers = {"home": shootout_order(home, each), "away": shootout_order(away, each)}

        def scores(side: End, turn: int) -> bool:
            taker = takers[side][turn % each]
            kick = self._penalty_kick(taker)
            self.shootout_kicks.append((taker, kick))
            return kick == "goal"

        self.shootout = shootout(scores, self.settings.shootout_kicks)


def shootout_order(lineup: Lineup, takers: int) -> list[Role]:
    """The takers, best shooter first.

    If the side has more players than `takers`, the worst are left out, but never the keeper.
    """
    ranked = sorted(lineup.roles, key=lambda role: -role.shooting)
    outfield = [role for role in ranked if role is not lineup.keeper]
    return [role for role in ranked if role not in outfield[takers - 1 :]]
