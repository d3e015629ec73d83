"""Turns a run into the incidents of a report, and picks the players who were involved.

Assists, key tackles, ratings and commentary are all decided here. That happens after the result and
with separate dice, so they cannot change the result.
"""

from collections import defaultdict
from typing import assert_never

from engine.dice import Dice
from engine.manager.match.changes import Change, Outcome
from engine.manager.match.conditions import parse_when
from engine.manager.match.events import (
    CardKind,
    Event,
    InjuryKind,
    Kick,
    Kind,
    NewTactic,
    PenaltyKind,
    Reshuffled,
)
from engine.manager.match.lineup import AWAY, HOME, Role
from engine.manager.match.phrases import PHRASES
from engine.manager.match.play import PENALTY_KINDS, MatchRun
from engine.manager.match.scoresheet import Scoresheet
from engine.manager.match.settings import MatchSettings
from engine.manager.match.terms import TACTIC_NAMES, Position
from engine.match.commentary import Commentator, meaning_of_goal
from engine.match.reports import End, Incident, IncidentKind
from engine.words import with_article

ENDS: tuple[End, End] = ("home", "away")

# How likely a player in each position is to be involved, among players of equal level.
CREATORS: dict[Position, int] = {"GK": 0, "SW": 1, "DF": 2, "MF": 6, "WG": 10, "FW": 4}
TACKLERS: dict[Position, int] = {"GK": 0, "SW": 8, "DF": 6, "MF": 3, "WG": 1, "FW": 0}
ATTACKERS: dict[Position, int] = {"GK": 0, "SW": 0, "DF": 1, "MF": 4, "WG": 7, "FW": 8}
HURRIED_MISSES = 0.3


class Story:
    def __init__(self, run: MatchRun, seed: int) -> None:
        self.run = run
        self.settings = run.settings
        self.dice = Dice(seed, "colour")
        self.injury_dice = Dice(seed, "injuries")
        self.say = Commentator(PHRASES, Dice(seed, "commentary")).say
        self.sheet = Scoresheet(run)
        self.sides = [team.plan.squad.side for team in run.teams]
        self.lineups = list(run.tie.kickoff.lineups)
        self.began = run.tie.kickoff.lineups  # The line-ups at the start of the present minute.
        self.minute = 0
        self.score = [0, 0]
        self.incidents: list[Incident] = []
        # The text that awards a penalty. It is put at the start of the next incident.
        self.foul = ""
        self.comments = [
            (end, parse_when(comment.when), comment.printed)
            for end, side in enumerate(self.sides)
            for comment in side.comments
        ]

        for team in run.teams:
            self._changes(team.plan.start)
        if run.minute:
            self._kick_off()
            self._minutes()
            self.sheet.count_minutes()
        self._finish()

    def _tell(
        self,
        kind: IncidentKind,
        text: str,
        end: int | None = None,
        player: Role | None = None,
        other: Role | None = None,
    ) -> None:
        self.incidents.append(
            Incident(
                minute=self.minute,
                kind=kind,
                side=None if end is None else ENDS[end],
                player=player.name if player else "",
                other=other.name if other else "",
                text=f"{self.foul} {text}" if self.foul else text,
                score=(self.score[HOME], self.score[AWAY]),
            )
        )
        self.foul = ""

    def _about(self, role: Role, other: Role | None, *kinds: str, **words: object) -> str:
        opposing_keepers = self.lineups[1 - role.end].lines["GK"]
        return self.say(
            *kinds,
            player=role.name,
            other=other.name if other else "his man",
            team=self.sides[role.end].name,
            keeper=opposing_keepers[0].name if opposing_keepers else "",
            **words,
        )

    def _scoreline(self) -> str:
        home, away = self.sides
        return f"{home.name} {self.score[HOME]}, {away.name} {self.score[AWAY]}"

    def _someone(
        self, end: int, weights: dict[Position, int], besides: Role | None = None
    ) -> Role | None:
        """Pick a player who was on the pitch when this minute began, and who is still on it."""
        roles = [
            role
            for role in self.lineups[end].roles
            if weights[role.position]
            and role.number in self.began[end].on
            and not (besides and role.number == besides.number)
        ]
        if not roles:
            return None
        return self.dice.weighted(roles, [weights[r.position] * (r.effective + 1) for r in roles])

    def _kick_off(self) -> None:
        for lineup in self.lineups:
            for role in lineup.roles:
                self.sheet.enter(role, started=True)
        referee = self.run.tie.match.referee.name
        kinds = ["derby" if self.lineups[HOME].squad.derby else "kickoff"]
        kinds += ["referee"] if referee else []
        home, away = self.sides
        self._tell("whistle", self.say(*kinds, home=home.name, away=away.name, other=referee))

    def _minutes(self) -> None:
        events: dict[int, list[Event]] = defaultdict(list)
        for event in self.run.events:
            events[event[0]].append(event)
        tackle_chance = self.settings.key_tackles / self.settings.minutes
        for first, last, phase, _ in self.run.spells:
            self.began = phase.lineups
            for minute in range(first, last + 1):
                self.minute = minute
                for end in (HOME, AWAY):
                    if self.dice.chance(tackle_chance):
                        self._key_tackle(end)
                for event in events.get(self.minute, ()):
                    self._event(event)
                if self.run.forfeited is not None and self.minute == self.run.minute:
                    return
                if self.comments:
                    self._comments()
                if self.minute == self.settings.minutes // 2:
                    self._tell("whistle", self.say("half-time", score=self._scoreline()))

    def _comments(self) -> None:
        for comment in list(self.comments):
            end, condition, text = comment
            if condition.holds(self.minute, self.score[end] - self.score[1 - end]):
                self.comments.remove(comment)
                self._tell("comment", text, end)

    def _key_tackle(self, end: int) -> None:
        tackler, attacker = self._someone(end, TACKLERS), self._someone(1 - end, ATTACKERS)
        if tackler and attacker:
            self.sheet.key_tackle(tackler, attacker)
            self._tell("tackle", self._about(tackler, attacker, "tackle"), end, tackler)

    def _event(self, event: Event) -> None:
        if isinstance(event, Reshuffled):
            self._changes(event.outcome)
            return
        if isinstance(event, NewTactic):
            team, tactic = self.sides[event.end].name, TACTIC_NAMES[event.tactic]
            self._tell("tactic", self.say("tactic", team=team, tactic=tactic), event.end)
            return
        _, kind, role = event
        match kind:
            case "goal" | "save" | "miss":
                self._shot(kind, role)
            case "offside":
                self.sheet.offside(role, self._someone(1 - role.end, TACKLERS))
                self._tell("offside", self._about(role, None, "offside"), role.end, role)
            case "foul":
                victim = self._someone(1 - role.end, ATTACKERS)
                self.sheet.foul(role, victim)
                self.foul = self._about(role, victim, "foul")
            case "penalty-goal" | "penalty-save" | "penalty-miss":
                self._penalty(kind, role)
            case "yellow" | "second-yellow" | "red":
                self._card(kind, role)
            case "injury" | "exhaustion":
                self._injury(kind, role)
            case _:
                assert_never(kind)

    def _shot(self, kind: Kick, shooter: Role) -> None:
        end, creator = shooter.end, None
        if self.dice.chance(self.settings.assisted_goals / 100):
            creator = self._someone(end, CREATORS, besides=shooter)
        opening = "chance" if creator else "chance-alone"
        if creator and creator.position == "WG":
            opening = "chance-from-the-wing"
        text = self._about(shooter, creator, opening)

        if kind == "goal":
            self.sheet.shot_scored(shooter, creator, self._someone(1 - end, TACKLERS))
            self._tell("goal", f"{text} {self._goal(shooter, kind)}", end, shooter, creator)
        elif kind == "save":
            keeper = self.lineups[1 - end].keeper
            great = keeper.base < shooter.shooting
            self.sheet.shot_saved(shooter, creator, keeper, great=great)
            finish = self._about(shooter, None, "great-save" if great else "save")
            self._tell("save", f"{text} {finish}", end, shooter)
        elif kind == "miss":
            hurried = self.dice.chance(HURRIED_MISSES)
            defender = self._someone(1 - end, TACKLERS) if hurried else None
            self.sheet.shot_missed(shooter, creator, defender)
            finish = self._about(shooter, defender, "hurried" if defender else "miss")
            self._tell("miss", f"{text} {finish}", end, shooter)
        else:
            assert_never(kind)

    def _goal(self, scorer: Role, kind: Kind) -> str:
        self.score[scorer.end] += 1
        self.sheet.goal(scorer, self.minute, self.lineups, penalty=kind != "goal")
        goals = self.sheet.record(scorer).goals
        meaning = meaning_of_goal(self.score[scorer.end], self.score[1 - scorer.end], goals)
        return self._about(scorer, None, kind, *meaning, count=goals)

    def _penalty(self, kind: PenaltyKind, taker: Role) -> None:
        if kind == "penalty-goal":
            self._tell("penalty-goal", self._goal(taker, kind), taker.end, taker)
            return
        if kind == "penalty-save":
            self.sheet.penalty_saved(taker, self.lineups[1 - taker.end].keeper)
        elif kind == "penalty-miss":
            self.sheet.penalty_missed(taker)
        else:
            assert_never(kind)
        self._tell("penalty-miss", self._about(taker, None, kind), taker.end, taker)

    def _card(self, kind: CardKind, role: Role) -> None:
        self.sheet.card(kind, role)
        phrase = f"foul-{kind}" if self.foul else kind
        text = self._about(role, self._someone(1 - role.end, ATTACKERS), phrase)
        self._tell("yellow" if kind == "yellow" else "red", text, role.end, role)

    def _injury(self, kind: InjuryKind, role: Role) -> None:
        name, loss = draw_injury(self.injury_dice, self.settings, exhaustion=kind == "exhaustion")
        self.sheet.injury(role, name, loss)
        text = self._about(role, None, kind, injury=with_article(name))
        self._tell("injury", text, role.end, role)

    def _changes(self, outcome: Outcome) -> None:
        self.lineups[outcome.lineup.squad.end] = outcome.lineup
        for change in outcome.changes:
            reason, old, new = change
            if new is None:
                phrase = "short" if self.minute else "absent"
                text = self._about(old, None, phrase, count=len(outcome.lineup.roles))
                self._tell("move", text, old.end, old)
            elif new.number == old.number:
                self._move(change, new)
            elif not self.minute:
                phrase = "suspended" if reason == "suspension" else "unfit"
                text = self._about(old, new, phrase, position=new.position)
                self._tell("move", text, old.end, old, new)
            else:
                self.sheet.enter(new, started=False)
                phrase = "reserve-keeper" if reason == "empty-goal" else "substitution"
                text = self._about(old, new, phrase, position=new.position)
                self._tell("substitution", text, old.end, old, new)

    def _move(self, change: Change, new: Role) -> None:
        self.sheet.move(change)
        kinds = []
        if change.reason == "exhaustion":
            kinds.append("tired")
        elif new.aggression != change.old.aggression:
            kinds.append(f"plays-{new.aggression}")
        if new.position != change.old.position:
            match change.reason:
                case "order":
                    kinds.append("position")
                case "balance" | "empty-goal" | "injury" | "suspension" | "unfit" | "exhaustion":
                    kinds.append(change.reason)
                case _:
                    assert_never(change.reason)
        self._tell("move", self._about(new, None, *kinds, position=new.position), new.end, new)

    def _finish(self) -> None:
        run = self.run
        if run.forfeited is not None:
            self.score = [team.goals for team in run.teams]
            team, count = self.sides[run.forfeited].name, len(self.lineups[run.forfeited].roles)
            text = self.say("forfeit", team=team, count=count, score=self._scoreline())
            self._tell("forfeit", text, run.forfeited)
            return
        self._tell("whistle", self.say("full-time", score=self._scoreline()))
        if not run.shootout:
            return
        self._tell("whistle", self.say("shootout"))
        kicks = [0, 0]
        for taker, kick in run.shootout_kicks:
            kicks[taker.end] += kick == "goal"
            text = f"{self._about(taker, None, PENALTY_KINDS[kick])} ({kicks[HOME]}–{kicks[AWAY]})"
            self._tell(
                "shootout-goal" if kick == "goal" else "shootout-miss", text, taker.end, taker
            )
        winner = self.sides[HOME if kicks[HOME] > kicks[AWAY] else AWAY].name
        score = f"{max(kicks)}–{min(kicks)}"
        self._tell("whistle", self.say("shootout-won", team=winner, score=score))


def draw_injury(dice: Dice, settings: MatchSettings, *, exhaustion: bool) -> tuple[str, int]:
    """Draw an injury, and return its name and the EL that it costs."""
    possible = [injury for injury in settings.injuries if injury.exhaustion or not exhaustion]
    injury = dice.weighted(possible, [injury.weight for injury in possible])
    spread = injury.loss * settings.injury_spread // 100
    return dice.pick(injury.names), dice.between(injury.loss - spread, injury.loss + spread)
