"""Turns a played match into the incidents of its report."""

from collections import Counter
from functools import partial

from engine.dice import Dice
from engine.match.commentary import Commentator, meaning_of_goal
from engine.match.reports import End, Incident, IncidentKind, other_end
from engine.match.shootout import Shootout
from engine.mswl.match.areas import AREA_NAMES
from engine.mswl.match.phrases import PHRASES
from engine.mswl.match.play import Period, Played
from engine.mswl.match.timeline import KICK_OFF, Clock, Moment, Time, deal_minutes

# An injury that costs this much fitness is called serious. Only the words change.
SERIOUS_INJURY = 3


def commentary(played: Played, dice: Dice, *, rivals: bool = False) -> list[Incident]:
    clock = Clock(len(played.home), dice)
    moments = deal_minutes(played, clock, dice)
    story = Story(played, dice)
    story.kick_off(rivals=rivals)
    for half, whistle in enumerate(clock.whistles):
        while moments and moments[0].time <= whistle:
            story.describe(moments.pop(0))
        story.end_of_half(half, whistle, last=whistle == clock.whistles[-1])
    if played.shootout:
        story.shootout(played.shootout, clock.whistles[-1])
    return story.incidents


class Story:
    def __init__(self, played: Played, dice: Dice) -> None:
        self.sides: dict[End, Period] = {"home": played.home[-1], "away": played.away[-1]}
        self.teams = {end: side.lineup.side.name for end, side in self.sides.items()}
        self.say = partial(
            Commentator(PHRASES, dice).say, home=self.teams["home"], away=self.teams["away"]
        )
        self.score: Counter[End] = Counter()
        self.goals: Counter[tuple[End, int]] = Counter()
        self.booked: set[tuple[End, int]] = set()
        self.incidents: list[Incident] = []

    def kick_off(self, *, rivals: bool) -> None:
        sentences = [self.say("kick-off", "rivals") if rivals else self.say("kick-off")]
        for end, period in self.sides.items():
            if period.lineup.side.play_for_draw:
                sentences.append(self.say("play-for-draw", team=self.teams[end]))
            if period.lineup.side.offside_trap:
                sentences.append(self.say("offside-trap", team=self.teams[end]))
            sentences += (
                self.say("acclimated", player=player.name, area=AREA_NAMES[player.plays])
                for player in period.lineup.side.players
                if player.plays == player.acclimated
            )
        self._add(KICK_OFF, "whistle", " ".join(sentences))

    def end_of_half(self, half: int, time: Time, *, last: bool) -> None:
        name = ("Half time", "Full time", "Half time in extra time", "End of extra time")[half]
        scoreline = ", ".join(f"{team} {self.score[end]}" for end, team in self.teams.items())
        text = f"{name}: {scoreline}."
        if half == 1 and not last:
            text += " We go to extra time."
        self._add(time, "whistle", text)

    def describe(self, moment: Moment) -> None:
        end, words = moment.end, self._words(moment.end, moment.player, moment.opponent)
        topics = self._topics(moment)
        if moment.kind in ("goal", "penalty-goal"):
            self.score[end] += 1
            self.goals[end, moment.player] += 1
            goals = self.goals[end, moment.player]
            topics += meaning_of_goal(self.score[end], self.score[other_end(end)], goals)
            words["count"] = str(goals)
        elif moment.kind == "own-goal":
            gainers = other_end(end)
            self.score[gainers] += 1
            topics += meaning_of_goal(self.score[gainers], self.score[end], 0)
            words |= {"team": self.teams[gainers], "opponents": self.teams[end]}
        elif moment.kind == "yellow":
            self.booked.add((end, moment.player))
        text = self.say(*topics, **words)
        if moment.kind == "tackle":  # The report credits a tackle to the sweeper.
            self._add(moment.time, moment.kind, text, other_end(end), words["opponent"])
        else:
            self._add(moment.time, moment.kind, text, end, words["player"])

    def shootout(self, shootout: Shootout, time: Time) -> None:
        winners = self.teams["home" if shootout.home > shootout.away else "away"]
        if not shootout.kicks:
            self._add(time, "whistle", f"No shootout can be held, and it is awarded to {winners}.")
            return
        self._add(time, "whistle", "It will be settled on penalties.")
        scored: Counter[End] = Counter()
        for kick in shootout.kicks:
            side = self.sides[kick.side]
            order = side.lineup.kicking_order(side.halved)
            taker = order[kick.turn % len(order)]
            words = self._words(kick.side, taker, self.sides[other_end(kick.side)].lineup.keeper)
            topics = ["spot-kick-scored" if kick.scored else "spot-kick-missed"]
            if taker in side.already_off + side.sent_off:
                topics.insert(0, "kicks-though-sent-off")
            scored[kick.side] += kick.scored
            text = self.say(*topics, **words)
            kind: IncidentKind = "shootout-goal" if kick.scored else "shootout-miss"
            running = f"({scored['home']}–{scored['away']})"
            self._add(time, kind, f"{text} {running}", kick.side, words["player"])
        most, least = sorted((shootout.home, shootout.away), reverse=True)
        self._add(time, "whistle", f"{winners} win {most}–{least} on penalties.")

    def _topics(self, moment: Moment) -> list[str]:
        empty = "-empty" if moment.opponent is None else ""
        match moment.kind:
            case "goal":
                area = self.sides[moment.end].lineup.side.players[moment.player].plays
                return ["goal-empty" if empty else f"goal-{area}"]
            case "penalty-goal":
                return ["penalty", f"spot-kick-scored{empty}"]
            case "penalty-miss":
                return ["penalty", f"spot-kick-missed{empty}"]
            case "yellow" if (moment.end, moment.player) in self.booked:
                return ["yellow-again"]
            case "injury" if moment.fitness_loss == 0:
                return ["injury-slight"]
            case "injury" if moment.fitness_loss >= SERIOUS_INJURY:
                return ["injury-serious"]
            case _:
                return [moment.kind]

    def _words(self, end: End, player: int, opponent: int | None) -> dict[str, str]:
        side, opponents = self.sides[end].lineup.side, self.sides[other_end(end)].lineup.side
        words = {"team": side.name, "opponents": opponents.name}
        words["player"] = side.players[player].name
        if opponent is not None:
            words["opponent"] = opponents.players[opponent].name
        return words

    def _add(
        self, time: Time, kind: IncidentKind, text: str, end: End | None = None, player: str = ""
    ) -> None:
        self.incidents.append(
            Incident(
                minute=time.minute,
                added=time.added,
                kind=kind,
                side=end,
                player=player,
                text=text,
                score=(self.score["home"], self.score["away"]),
            )
        )
