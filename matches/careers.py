"""Managers' records: what their clubs did while they were in charge."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Q, QuerySet

from clubs.computer_managers import ComputerManagers
from clubs.models import Club, Tenure
from engine.characters import Character
from leagues.models import Game
from matches.models import Honour, ManagerTotal


@dataclass
class Results:
    """Results in competitive matches. A match that went to a shootout counts as a draw."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    unknown: int = 0  # Matches that a league's own records count without giving the outcome.

    def add(self, scored: int, conceded: int) -> None:
        self.won += scored > conceded
        self.drawn += scored == conceded
        self.lost += scored < conceded
        self.goals_for += scored
        self.goals_against += conceded

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost + self.unknown

    @property
    def percent_won(self) -> float:
        return 100 * self.won / (self.played or 1)


def _sum(parts: Iterable[Results]) -> Results:
    return Results(*map(sum, zip(*(vars(part).values() for part in parts), strict=True)))


@dataclass
class Career:
    name: str
    earlier_name: str = ""  # Their name in the league's own records, if that is another.
    computer: Character | None = None  # None for a person.
    spells: list["Spell"] = field(default_factory=list)
    honours: list[Honour] = field(default_factory=list)
    wooden_spoons: list[Honour] = field(default_factory=list)

    def add(self, honour: Honour, wooden_spoons: frozenset[str]) -> None:
        (self.wooden_spoons if honour.title in wooden_spoons else self.honours).append(honour)

    @cached_property
    def results(self) -> Results:
        return _sum(spell.results for spell in self.spells)

    def parts(self) -> Iterator[tuple[Club | None, int | None, Results]]:
        """The results at each club in each season."""
        for spell in self.spells:
            yield from ((spell.club, *each) for each in spell.by_season.items())


@dataclass
class Spell:
    """A spell from before the league moved here has no tenure, and may lack its club or seasons.

    A computer manager has one spell, which has `turns` in place of a tenure.
    """

    club: Club | None
    tenure: Tenure | None
    career: Career = field(repr=False)
    by_season: dict[int | None, Results] = field(default_factory=lambda: defaultdict(Results))
    turns: set[int] = field(default_factory=set, repr=False)

    def covers(self, turn: int) -> bool:
        if self.tenure is None:
            return turn in self.turns
        last = self.tenure.last_turn
        return self.tenure.first_turn <= turn and (last is None or turn <= last)

    @cached_property
    def results(self) -> Results:
        return _sum(self.by_season.values())

    @property
    def is_current(self) -> bool:
        if self.career.computer and self.club:
            return self.club.active and self.club.seat == Club.Seat.COMPUTER
        return self.tenure is not None and self.tenure.last_turn is None

    @property
    def span(self) -> str:
        if None in self.by_season:
            return "Before the league moved here"
        seasons = list(filter(None, self.by_season))
        if not seasons:
            return "No matches"
        first, last = min(seasons), max(seasons)
        return f"Season {first}" if first == last else f"Seasons {first}–{last}"


def earlier_spells(totals: QuerySet[ManagerTotal], people: dict[str, Career]) -> list[Spell]:
    """Spells from before the move. `people` is by lower-case name, and gains any new careers."""
    spells: dict[tuple[str, int | None], Spell] = {}
    for total in totals.select_related("club").defer("club__detail"):
        career = people.setdefault(total.name.casefold(), Career(total.name))
        if total.name.casefold() != career.name.casefold():
            career.earlier_name = total.name
        spell = spells.setdefault((career.name, total.club_id), Spell(total.club, None, career))
        results = Results(total.won, total.drawn, total.lost, total.goals_for, total.goals_against)
        results.unknown = total.played - results.played
        spell.by_season[total.season] = _sum([spell.by_season[total.season], results])
    return list(spells.values())


def _computer_spells(game: Game) -> Iterator[Spell]:
    turns: dict[int, set[int]] = defaultdict(set)
    for turn, numbers in game.seatrecords.values_list("turn", "computer_clubs"):
        for number in numbers:
            turns[number].add(turn)
    managers = ComputerManagers(game)
    ever = Q(number__in=turns) | Q(seat=Club.Seat.COMPUTER, active=True)
    for club in game.clubs.filter(ever).defer("detail"):
        manager = managers.at(club.number)
        career = Career(manager.label, computer=manager)
        career.spells.append(Spell(club, None, career, turns=turns[club.number]))
        yield career.spells[0]


def careers(game: Game) -> list[Career]:
    """Every manager, person or computer: most honours first, then most wins."""
    people: dict[int | str, Career] = {}
    spells: dict[int, list[Spell]] = defaultdict(list)
    listed: dict[str, Career] = {}
    for tenure in Tenure.objects.filter(club__game=game).select_related("club"):
        career = people.setdefault(tenure.user_id or tenure.name, Career(tenure.name))
        career.spells.append(Spell(tenure.club, tenure, career))
        spells[tenure.club_id].append(career.spells[-1])
        if tenure.earlier_name:
            listed[tenure.earlier_name.casefold()] = career
    for own in _computer_spells(game):
        assert own.club
        people[own.career.name] = own.career
        spells[own.club.pk].append(own)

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
                spell.by_season[season].add(*goals)

    # What happened before the league moved here belongs to whoever has the manager's name.
    by_name = {career.name.casefold(): career for career in people.values()} | listed
    for earlier in reversed(earlier_spells(game.managertotals.all(), by_name)):
        earlier.career.spells.insert(0, earlier)
    for honour in game.honours.filter(player=None, former_player=""):
        if spell := in_charge(honour.club_id, honour.turn):
            spell.career.add(honour, game.rulebook.WOODEN_SPOONS)
        elif name := honour.manager:
            career = by_name.setdefault(name.casefold(), Career(name))
            career.add(honour, game.rulebook.WOODEN_SPOONS)
    everyone = {id(career): career for career in (*people.values(), *by_name.values())}
    return sorted(
        everyone.values(),
        key=lambda each: (-len(each.honours), -each.results.won, bool(each.computer)),
    )
