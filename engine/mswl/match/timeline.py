"""Gives each event a minute after the match is decided, in an order that makes sense."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.dice import Dice
from engine.match.reports import End, IncidentKind, other_end
from engine.mswl.match.areas import Area
from engine.mswl.match.attacking import attacks
from engine.mswl.match.play import Period, Played, shooter

# A one-sided match can have a hundred attacks, so a report shows only some of those that failed.
HIGHLIGHTS: dict[IncidentKind, int] = {"save": 4, "miss": 3, "tackle": 3, "offside": 2}
HIGHLIGHTS_IN_EXTRA_TIME = 1
# Each half's first and last minute, and the most injury time that it can have.
HALVES = ((1, 45, 3), (46, 90, 5), (91, 105, 1), (106, 120, 2))


class Time(NamedTuple):
    minute: int
    added: int = 0
    instant: float = 0  # Orders the moments within a minute, from 0 up to 1.


KICK_OFF = Time(0)


@dataclass(slots=True)
class Moment:
    kind: IncidentKind
    end: End  # The side that attacked, or whose player was booked, hurt or at fault.
    player: int
    opponent: int | None = None  # The keeper or sweeper whom he met.
    fitness_loss: int = 0
    time: Time = KICK_OFF


class Clock:
    def __init__(self, periods: int, dice: Dice) -> None:
        self.dice = dice
        self.whistles: list[Time] = []  # The end of each half.
        self.minutes: list[list[tuple[int, int]]] = [[] for _ in range(periods)]
        for half, (first, last, most_added) in enumerate(HALVES[: 2 * periods]):
            added = dice.between(1, most_added)
            self.whistles.append(Time(last, added, 1))
            self.minutes[half // 2] += [(minute, 0) for minute in range(first, last + 1)]
            self.minutes[half // 2] += [(last, n) for n in range(1, added + 1)]

    def during(self, period: int) -> Time:
        return Time(*self.dice.pick(self.minutes[period]), self.dice.random())

    def after(self, time: Time) -> Time:
        """A later time in the same period."""
        now = (time.minute, time.added)
        period = next(minutes for minutes in self.minutes if now in minutes)
        minute, added = self.dice.pick(period[period.index(now) :])
        return Time(minute, added, (time.instant + 1) / 2)


def deal_minutes(played: Played, clock: Clock, dice: Dice) -> list[Moment]:
    moments = []
    for period, (home, away) in enumerate(zip(played.home, played.away, strict=True)):
        for moment in (*_moments("home", home, away, dice), *_moments("away", away, home, dice)):
            moment.time = clock.during(period)
            moments.append(moment)
    # A player who is sent off still plays at half skill. So his red card is put after everything
    # else that he does.
    for card in moments:
        if card.kind == "red":
            last = max(m.time for m in moments if _involves(m, card.end, card.player))
            if last > card.time:
                card.time = clock.after(last)
    return sorted(moments, key=lambda moment: (moment.time, moment.kind == "red"))


def _involves(moment: Moment, end: End, player: int) -> bool:
    return player == (moment.player if moment.end == end else moment.opponent)


def _moments(end: End, side: Period, opponents: Period, dice: Dice) -> Iterator[Moment]:
    keeper = opponents.lineup.keeper
    yield from (Moment("yellow", end, player) for player in side.booked)
    yield from (Moment("red", end, player) for player in side.sent_off)
    yield from (Moment("injury", end, player, fitness_loss=loss) for player, loss in side.injuries)
    for taker, scored in side.penalties:
        yield Moment("penalty-goal" if scored else "penalty-miss", end, taker, keeper)
    yield from (Moment("goal", end, scorer, keeper) for scorer in side.scorers)
    yield from (Moment("own-goal", other_end(end), player) for player in side.own_goals_for)

    failed = side.attack_areas()
    for scorer in side.scorers:
        failed.remove(side.lineup.side.players[scorer].plays)
    areas = iter(dice.shuffled(failed))
    failures: tuple[tuple[IncidentKind, int, int | None], ...] = (
        ("save", side.saved, keeper),
        ("miss", side.off_target, None),
        ("tackle", side.stopped, opponents.lineup.sweeper),
        ("offside", _caught_offside(side, opponents), None),
    )
    for kind, count, opponent in failures:
        most = HIGHLIGHTS_IN_EXTRA_TIME if side.lineup.extra_time else HIGHLIGHTS[kind]
        for _ in range(min(count, most)):
            area: Area = "Fw" if kind == "offside" else next(areas)
            player = shooter(side, area, dice)
            # Skip a highlight that involves a player who was sent off in normal time.
            if player not in side.already_off and opponent not in opponents.already_off:
                yield Moment(kind, end, player, opponent)


def _caught_offside(side: Period, opponents: Period) -> int:
    """How many forward attacks the side lost to an offside trap."""
    untrapped = attacks(
        side.totals,
        opponents.totals,
        side.lineup.settings,
        play_for_draw=side.lineup.side.play_for_draw,
        extra_time=side.lineup.extra_time,
    )
    return untrapped.Fw - side.attacks.Fw
