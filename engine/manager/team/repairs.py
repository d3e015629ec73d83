"""Repairs a line-up that has become invalid since it was sent. Valid parts don't change."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from engine.manager.clubs import Club
from engine.manager.match.conditional_checks import conditional_errors
from engine.manager.match.levels import may_play
from engine.manager.state import Game
from engine.manager.team.costs import affordable_coaching, affordable_home_bonus, home_bonus_costs
from engine.manager.team.formations import nearest_formation, positions_in
from engine.manager.team.orders import CoachingSlot, Lineup, Starter, Substitute
from engine.manager.team.selection import Selector
from engine.manager.team.sides import is_friendly, match_player, side_of
from engine.season.calendar import Fixture
from engine.words import in_words

Place = TypeVar("Place", bound=Substitute)
T = TypeVar("T")


def repair(game: Game, club: Club, fixture: Fixture, lineup: Lineup) -> tuple[Lineup, list[str]]:
    """A line-up that can kick off and be paid for, and a sentence for each change.

    An injured or suspended starter stays on the sheet if the bench can replace him. The match makes
    that change itself, and charges a substitution for a suspended player.
    """
    mender = _Mender(game, club, fixture)
    starters = mender.starters(lineup)
    lineup = replace(lineup, starters=starters, substitutes=mender.bench(starters, lineup))
    lineup = mender.spending(mender.conditionals(mender.short_bench(lineup)))
    return lineup, mender.notes


class _Mender:
    def __init__(self, game: Game, club: Club, fixture: Fixture) -> None:
        self.game, self.club, self.fixture = game, club, fixture
        self.rules = game.settings.match
        self.squad = {player.number: player for player in club.players}
        self.notes: list[str] = []

    @cached_property
    def selector(self) -> Selector:
        return Selector(self.club.players, self.rules)

    def starters(self, lineup: Lineup) -> tuple[Starter, ...]:
        listed = lineup.starters[: self.rules.starters]
        sound: dict[int, Starter] = {}  # Keyed by index on the team sheet.
        for index, place in enumerate(listed):
            if self._can_start(place, list(sound.values())):
                sound[index] = self._marks(place)
        used = {place.player for place in sound.values()}
        wanted = [place.plays for place in listed]
        if len(wanted) < self.rules.starters:
            rest = positions_in(nearest_formation(wanted, self.rules))
            for position in wanted:
                if position in rest:
                    rest.remove(position)
            wanted += rest[: self.rules.starters - len(wanted)]
        for index, position in enumerate(wanted):
            if index in sound:
                continue
            barred = used | self._second_youth_keepers(list(sound.values()))
            if option := self.selector.best(position, barred):
                sound[index] = option.starter()
                used.add(option.player)
                name = self.squad[option.player].name
                self.notes.append(f"{name} starts at {position}, where your line-up had a gap.")
        return tuple(sound[index] for index in sorted(sound))

    def bench(self, starters: Sequence[Starter], lineup: Lineup) -> tuple[Substitute, ...]:
        used = {starter.player for starter in starters}
        kept: list[Substitute] = []
        for place in lineup.substitutes[: self.rules.bench]:
            player = self.squad.get(place.player)
            if player is None or place.player in used:
                continue
            used.add(place.player)
            if player.is_available:
                kept.append(self._marks(place))
            else:
                state = "suspended" if player.ban else "injured"
                self.notes.append(f"{player.name} is {state} and leaves the bench.")
        if len(kept) == self.rules.bench:
            return tuple(kept)
        bench = self.selector.bench(starters, kept)
        self.notes += [f"{self.squad[s.player].name} joins the bench." for s in bench[len(kept) :]]
        return bench

    def short_bench(self, lineup: Lineup) -> Lineup:
        """Replace the unavailable starters whom the match could not replace.

        A player who is not on the team sheet is used if possible, and otherwise a substitute.
        """
        starters = list(lineup.starters)
        cover = [self.squad[place.player] for place in lineup.substitutes]
        substitutions = self.rules.substitutions
        for index, place in enumerate(lineup.starters):
            absentee = self.squad[place.player]
            if absentee.is_available:
                continue
            able = [p for p in cover if may_play(match_player(p), place.plays)]
            if able and (substitutions or not absentee.ban):
                cover.remove(able[0])
                substitutions -= bool(absentee.ban)
                continue
            barred = {s.player for s in (*starters, *lineup.substitutes)}
            barred |= {player.number for player in self.club.players if not player.is_available}
            keepers = self._second_youth_keepers([*starters[:index], *starters[index + 1 :]])
            option = self.selector.best(place.plays, barred | keepers) or self.selector.best(
                place.plays, (barred - {p.number for p in able}) | keepers
            )
            if option:
                starters[index] = option.starter()
                cover = [player for player in cover if player.number != option.player]
                self.notes.append(
                    f"{self.squad[option.player].name} starts at {place.plays} for "
                    f"{absentee.name}, who can't play and for whom no substitution can be made."
                )
        starting = {place.player for place in starters}
        bench = tuple(place for place in lineup.substitutes if place.player not in starting)
        return replace(lineup, starters=tuple(starters), substitutes=bench)

    def conditionals(self, lineup: Lineup) -> Lineup:
        lineup = replace(
            lineup,
            team_conditionals=lineup.team_conditionals[: self.rules.team_conditionals],
            player_conditionals=lineup.player_conditionals[: self.rules.player_conditionals],
            comments=lineup.comments[: self.rules.comments],
        )
        errors = conditional_errors(side_of(self.game, self.club, self.fixture, lineup))
        broken = {tuple(problem.field.split(".")[:2]) for problem in errors}

        def sound(field: str, title: str, orders: Sequence[T]) -> tuple[T, ...]:
            kept = []
            for index, order in enumerate(orders):
                if (field, str(index)) in broken:
                    self.notes.append(f"{title} {index + 1} can't be carried out, and is dropped.")
                else:
                    kept.append(order)
            return tuple(kept)

        team, player = lineup.team_conditionals, lineup.player_conditionals
        return replace(
            lineup,
            team_conditionals=sound("team_conditionals", "Team conditional", team),
            player_conditionals=sound("player_conditionals", "Player conditional", player),
            comments=sound("comments", "Comment", lineup.comments),
        )

    def spending(self, lineup: Lineup) -> Lineup:
        """Cut the spending to what the club can afford. The home bonus is paid first."""
        settings, cash, bonus = self.game.settings, self.club.cash, None
        if lineup.home_bonus is not None and self.fixture.is_home_to(self.club.number):
            bonus = affordable_home_bonus(cash, lineup.home_bonus, settings)
            if bonus < lineup.home_bonus:
                held = in_words(cash, "k")
                self.notes.append(f"With {held} in the bank, the home bonus drops to {bonus}.")
            cash -= home_bonus_costs(settings)[bonus]
        asked = () if is_friendly(self.game, self.fixture) else lineup.coaching
        slots = list(dict.fromkeys(asked[: settings.team.coaching_slots]))
        possible = [slot for slot in slots if self._can_coach(slot)]
        if len(possible) < len(slots):
            self.notes.append("Coaching is dropped for anyone who isn't a senior on your roster.")
        coaching = affordable_coaching(possible, cash, self.club.balance("CP"), settings)
        for slot in possible:
            if slot not in coaching:
                name = "OTF" if slot == "OTF" else self.squad[slot].name
                self.notes.append(f"You can't afford to coach {name}.")
        return replace(lineup, home_bonus=bonus, coaching=coaching)

    def _can_coach(self, slot: CoachingSlot) -> bool:
        return slot == "OTF" or (slot in self.squad and not self.squad[slot].is_youth)

    def _can_start(self, place: Starter, others: Sequence[Starter]) -> bool:
        return (
            place.player in self.squad
            and all(place.player != other.player for other in others)
            and may_play(match_player(self.squad[place.player]), place.plays)
            and place.player not in self._second_youth_keepers(others)
        )

    def _second_youth_keepers(self, starters: Sequence[Starter]) -> set[int]:
        """The youth keepers, if one of them already starts. A second could not play outfield."""
        youths = {p.number for p in self.club.players if p.is_youth and p.position == "GK"}
        return youths if any(place.player in youths for place in starters) else set()

    def _marks(self, place: Place) -> Place:
        opponent = self.game.clubs[self.fixture.opponent(self.club.number)]
        asked = place.marks[: self.rules.marks]
        marks = tuple(mark for mark in asked if opponent.player(mark))
        if marks != asked:
            name = self.squad[place.player].name
            self.notes.append(f"A player whom {name} was to mark is not with {opponent.name}.")
        return place if marks == place.marks else replace(place, marks=marks)
