"""Automatic line-ups: the strongest balanced side, with only the levels that are free or forced."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, cycle, islice, product
from typing import NamedTuple

from engine.mswl.clubs import Player
from engine.mswl.match import AREAS, OUTFIELD, Area, Totals, three_times_rule
from engine.mswl.optional.rivals import with_least_hardness
from engine.mswl.team.fitness import fatigue
from engine.mswl.team.orders import Lineup
from engine.mswl.team.squad import Booked, Squad
from engine.season.calendar import Fixture

Picks = dict[int, Area]
Formation = Mapping[Area, int]  # How many players go in each area.

# A reserve who is at most this many levels weaker plays in place of a man who would tire.
ROTATION_LEVELS = 2
# A sweeper also stops attacks, so he is worth this much more than his level.
SWEEPER_WORTH = 8


class Option(NamedTuple):
    """One player in one area. Options sort best first."""

    priority: int  # Keepers are picked first.
    cost: int
    out_of_position: bool
    number: int
    area: Area
    senior: bool


class Picker:
    """Fills formations from a squad. It works out each player's level in each area once."""

    def __init__(self, squad: Squad) -> None:
        self.squad = squad
        self.levels = {
            number: squad.levels_by_area(player) for number, player in squad.players.items()
        }

    def options(
        self,
        fixture: Fixture,
        candidates: list[Player],
        booked: Booked,
        favour: Mapping[int, int] | None = None,
    ) -> list[Option]:
        """Every candidate in every area, best first.

        `favour` adds levels in a player's own area.
        """
        settings, options = self.squad.settings, []
        youths = [player for player in candidates if player.is_youth]
        # If every youth has to play, a youth keeper would be wasted outside the goal.
        no_choice = len(youths) + self.squad.most_seniors(fixture) <= settings.match.players
        for player in candidates:
            number, matches = player.number, booked[player.number]
            tires = fatigue(player, matches + 1, settings) - fatigue(player, matches, settings)
            for area, worth in self.levels[number].items():
                natural = area == player.position
                keeper = natural and area == "Gk"
                priority = -2 if keeper and no_choice and player.is_youth else -1 if keeper else 0
                if natural and favour:
                    worth += favour.get(number, 0)
                cost = tires * ROTATION_LEVELS - worth
                options.append(
                    Option(priority, cost, not natural, number, area, not player.is_youth)
                )
        return sorted(options)

    def fill(
        self, fixture: Fixture, options: list[Option], places: Formation, kept: Picks | None = None
    ) -> Picks:
        """Add to any players already picked, best option first, until the places are taken."""
        picks, vacant, left = dict(kept or {}), dict(places), sum(places.values())
        seniors = self.squad.most_seniors(fixture)
        seniors -= sum(not self.squad.players[number].is_youth for number in picks)
        for _, _, _, number, area, senior in options:
            if not left:
                break
            if vacant.get(area) and number not in picks and (seniors > 0 or not senior):
                picks[number] = area
                vacant[area] -= 1
                seniors -= senior
                left -= 1
        return picks

    def totals(self, picks: Picks) -> Totals:
        """The Area Totals without extra levels, and before the Three Times Rule."""
        sums: dict[Area, int] = {}
        for number, area in picks.items():
            sums[area] = sums.get(area, 0) + self.levels[number][area]
        get = sums.get
        return Totals(get("Gk", 0), get("Sw"), get("Df", 0), get("Mf", 0), get("Fw", 0))

    def formations(self, size: int, most: int) -> Iterator[Formation]:
        """Each legal formation with no more than `most` in an area. A short side has only one."""
        rules = self.squad.settings.match
        if size < rules.players:
            yield Counter(islice(chain([AREAS[0]], cycle(OUTFIELD)), size))
            return
        counts = range(rules.min_per_outfield_area, most + 1)
        for sweepers, backs, halves in product((1, 0), counts, counts):
            if (forwards := size - 1 - sweepers - backs - halves) in counts:
                yield {"Gk": 1, "Sw": sweepers, "Df": backs, "Mf": halves, "Fw": forwards}

    def automatic(self, fixture: Fixture, booked: Booked) -> Lineup:
        candidates = self.squad.available(fixture, booked)
        options = self.options(fixture, candidates, booked)
        formations = self.formations(self.squad.side_size(fixture, candidates), most=4)
        picks = max((self.fill(fixture, options, each) for each in formations), key=self._strength)
        home = spread(self.squad.home_levels(fixture), picks.values())
        return with_least_hardness(
            self.squad.game, fixture, Lineup(players=picks, home_levels=home)
        )

    def _strength(self, picks: Picks) -> int:
        _, sweeper, *outfield = three_times_rule(self.totals(picks), self.squad.settings.match)
        areas = [total or 0 for total in outfield]
        return sum(areas) + min(areas) // 2 + (0 if sweeper is None else sweeper + SWEEPER_WORTH)


def spread(levels: int, manned: Iterable[Area]) -> dict[Area, int]:
    """Spread levels evenly over the outfield areas that have players, forwards first."""
    occupied = set(manned)
    return dict(Counter(islice(cycle(a for a in OUTFIELD[::-1] if a in occupied), levels)))


def youth_cup_lineup(picker: Picker, tie: Fixture, booked: Booked) -> Lineup:
    return picker.automatic(tie, booked_for_youth_cup(picker.squad, tie, booked))


def booked_for_youth_cup(squad: Squad, tie: Fixture, booked: Booked) -> Booked:
    """The Youth Cup side takes youths from their other matches only if it must."""
    spare = sum(player.is_youth for player in squad.available(tie, booked))
    return booked if spare >= squad.settings.competitions.youth_cup_youths else Booked()
