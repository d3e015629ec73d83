"""Managers' records: what their clubs did while they were in charge."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Q

from clubs.models import Tenure
from leagues.models import Game
from matches.models import Honour


@dataclass
class Results:
    """Results in competitive matches. A match that went to a shootout counts as a draw."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0

    def add(self, scored: int, conceded: int) -> None:
        self.won += scored > conceded
        self.drawn += scored == conceded
        self.lost += scored < conceded
        self.goals_for += scored
        self.goals_against += conceded

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def percent_won(self) -> float:
        return 100 * self.won / (self.played or 1)


@dataclass
class Career:
    name: str
    spells: list["Spell"] = field(default_factory=list)
    results: Results = field(default_factory=Results)
    honours: list[Honour] = field(default_factory=list)
    wooden_spoons: list[Honour] = field(default_factory=list)

    def add(self, honour: Honour, wooden_spoons: frozenset[str]) -> None:
        (self.wooden_spoons if honour.title in wooden_spoons else self.honours).append(honour)


@dataclass
class Spell:
    tenure: Tenure
    career: Career = field(repr=False)
    results: Results = field(default_factory=Results)
    seasons: set[int] = field(default_factory=set)

    def covers(self, turn: int) -> bool:
        last = self.tenure.last_turn
        return self.tenure.first_turn <= turn and (last is None or turn <= last)

    @property
    def span(self) -> str:
        if not self.seasons:
            return "No matches"
        first, last = min(self.seasons), max(self.seasons)
        return f"Season {first}" if first == last else f"Seasons {first}–{last}"


def careers(game: Game) -> list[Career]:
    """Everyone who has managed in the game: most honours first, then most wins."""
    people: dict[int | str, Career] = {}
    spells: dict[int, list[Spell]] = defaultdict(list)
    for tenure in Tenure.objects.filter(club__game=game).select_related("club"):
        career = people.setdefault(tenure.user_id or tenure.name, Career(tenure.name))
        career.spells.append(Spell(tenure, career))
        spells[tenure.club_id].append(career.spells[-1])

    def in_charge(club: int, turn: int) -> Spell | None:
        return next((spell for spell in spells.get(club, ()) if spell.covers(turn)), None)

    played = game.fixtures.filter(Q(home__in=spells) | Q(away__in=spells), match__isnull=False)
    results = played.exclude(competition__kind="friendly").order_by()
    for turn, season, home, away, home_goals, away_goals in results.values_list(
        "match__turn", "season", "home", "away", "home_goals", "away_goals"
    ):
        score = home_goals or 0, away_goals or 0
        for club, goals in ((home, score), (away, score[::-1])):
            if spell := in_charge(club, turn):
                spell.seasons.add(season)
                spell.results.add(*goals)
                spell.career.results.add(*goals)

    by_name = {career.name.casefold(): career for career in people.values()}
    for honour in game.honours.filter(player=None, former_player=""):
        if spell := in_charge(honour.club_id, honour.turn):
            spell.career.add(honour, game.rulebook.WOODEN_SPOONS)
        elif name := honour.manager:
            # An honour from before the league moved here has a manager's name, but no spell.
            if name.casefold() not in by_name:
                by_name[name.casefold()] = people[name] = Career(name)
            by_name[name.casefold()].add(honour, game.rulebook.WOODEN_SPOONS)
    return sorted(people.values(), key=lambda each: (-len(each.honours), -each.results.won))
