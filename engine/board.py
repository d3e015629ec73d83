"""A club's board, which sets a target for the league season and gives a verdict on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.game import AnyGame
from engine.season.tables import Zone

Mood = Literal["delighted", "satisfied", "disappointed", "angry"]

SIDE = 11  # A squad is judged by this many of its best players.
MARGIN = 2  # Finishing this many places from the target changes the board's mood.


@dataclass(frozen=True)
class Target:
    place: int  # The lowest place that will do.
    text: str


@dataclass(frozen=True)
class Verdict:
    mood: Mood
    text: str


def set_target(game: AnyGame, club: int, zones: Sequence[Zone]) -> Target:
    """The place that the squad's skill deserves. `zones` has one for each place in its division.

    Level squads share their places, so a division of equals is asked for the top half. No board
    accepts last place, or one from which a club can go down.
    """
    rivals = next(each.groups[""] for each in game.divisions if club in each.groups[""])
    strengths = [sum(game.clubs[each].best_skills(SIDE)) for each in rivals]
    own = strengths[rivals.index(club)]
    deserved = sum(each > own for each in strengths) + (strengths.count(own) + 1) // 2
    in_danger = sum(zone in ("relegation", "play-off") for zone in zones[len(zones) // 2 :])
    lowest = len(zones) - max(in_danger, 1)
    place = min(deserved, lowest)
    if place == 1:
        return Target(place, "Win the division.")
    if zones[place - 1] == "promotion":
        return Target(place, f"Win promotion, by finishing in the top {place}.")
    if place == lowest and in_danger:
        return Target(place, f"Stay up, by finishing in the top {place}.")
    return Target(place, f"Finish in the top {place}.")


def give_verdict(target: int, place: int, zone: Zone) -> Verdict:
    """The verdict on a final `place`, which is in this `zone` of the table."""
    if place == 1:
        return Verdict("delighted", "You won the division, and no board could ask for more.")
    if place <= target - MARGIN:
        return Verdict("delighted", "You did far better than it dared to hope.")
    if place <= target:
        return Verdict("satisfied", "You did what it asked.")
    if zone == "relegation":
        return Verdict("angry", "The club is going down. You keep your job, but only just.")
    if place <= target + MARGIN:
        return Verdict("disappointed", "You fell a little short, and it expects more next season.")
    return Verdict("angry", "You fell a long way short. You keep your job, but only just.")
