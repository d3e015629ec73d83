"""Working out from names and results what an earlier season's competitions were."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from django.utils.text import slugify

from engine.league_records import ListedMatch
from engine.names.spelling import name_key
from engine.season.calendar import CompetitionKind, Fixture, ScheduledCompetition
from gamemaster.moving_in.past_tables import GivenRow
from gamemaster.moving_in.roster import Roster

MAX_KEY_LENGTH = 44  # This leaves room for a number that tells two keys apart.
_ORDINALS = ("first one i", "second two ii", "third three iii", "fourth four iv", "fifth five v")
_NUMBERS = {word: n for n, words in enumerate(_ORDINALS, 1) for word in words.split()}
_NUMBER = rf"([1-9])(?:st|nd|rd|th)?|({'|'.join(_NUMBERS)})"
_DIVISION = re.compile(
    rf"\b(?:division|div\.?|d(?=[ 1-9])) ?(?:{_NUMBER})\b|\b(?:{_NUMBER}) div(?:ision)?\b\.?"
)
_KINDS: dict[CompetitionKind, re.Pattern[str]] = {
    "friendly": re.compile("friendl"),
    "play-off": re.compile("play[- ]?off"),
    "cup": re.compile(r"\b(cup|trophy|shield|vase|plate|bowl|copa|coppa|coupe|knock-?out)\b|pokal"),
}
_LEAGUE = re.compile(r"\b(division|league|premier|premiership|championship|conference|liga)\b")
_GROUP = re.compile(r"(?i)\bgroup (?!stage|match|round)(\w{1,20})\b")
_KNOCKOUT = re.compile(r"(?i)final|play[- ]?off|replay|\bleg\b|last [0-9]|round of|^[qs]?f$")
# A division's matches that are outside its table. Its "Final day" is not one of them.
_PLAY_OFF = re.compile(r"(?i)play[- ]?off|(semi|quarter|grand)[- ]?final|^final( replay|,|$)")
_LAST_ROUNDS = (r"^quarter|^qf", r"^semi|^sf", r"^(the |grand )?final|^f$")


@dataclass
class PastCompetition:
    """One competition in one season, with the rows that the sheets have for it."""

    season: int
    scheduled: ScheduledCompetition
    matches: list[ListedMatch] = field(default_factory=list)
    given: list[GivenRow] = field(default_factory=list)


def past_competitions(
    matches: Iterable[ListedMatch],
    given: Iterable[GivenRow],
    present: Sequence[ScheduledCompetition],
    roster: Roster,
) -> list[PastCompetition]:
    """Season by season, with divisions first. A competition has the same key in every season."""
    names = _Names(present)
    found: dict[int, dict[str, PastCompetition]] = {}

    def held(season: int, name: str) -> PastCompetition:
        named, of_season = names.competition(name), found.setdefault(season, {})
        if named.key not in of_season:
            of_season[named.key] = PastCompetition(season, replace(named, groups={}))
        return of_season[named.key]

    for match in matches:
        held(match.season, match.competition).matches.append(match)
    for row in given:
        held(row.season, row.competition).given.append(row)
    competitions = []
    for season in sorted(found):
        _find_divisions(list(found[season].values()), names.unsure, roster)
        competitions += sorted(found[season].values(), key=lambda each: _order(each.scheduled))
    return competitions


class _Names:
    """What each name stands for. One that a present competition has stands for that."""

    def __init__(self, present: Sequence[ScheduledCompetition]) -> None:
        self._known = {name_key(each.name): replace(each, byes=[]) for each in present}
        self._keys = {each.key for each in present}
        self._typed: dict[str, ScheduledCompetition] = {}
        self.unsure: set[str] = set()  # The keys of those whose names don't show their kind.

    def competition(self, typed: str) -> ScheduledCompetition:
        if typed not in self._typed:
            name, spelling = typed, name_key(typed)
            if spelling not in self._known and _DIVISION.fullmatch(spelling):
                name = f"Division {_division_number(spelling)}"
            if name_key(name) not in self._known:
                self._known[name_key(name)] = self._new(name)
            self._typed[typed] = self._known[name_key(name)]
        return self._typed[typed]

    def _new(self, name: str) -> ScheduledCompetition:
        spelling, slug = name_key(name), slugify(name)[:MAX_KEY_LENGTH] or "competition"
        # With several leagues, today's "Division 1" has its league's name too, but the same key.
        same = next((c for c in self._known.values() if c.key == slug and c.league == 1), None)
        if same and name_key(same.name).endswith(spelling):
            return replace(same, name=name)
        key = f"{slug}-{len(self._keys)}" if slug in self._keys else slug
        self._keys.add(key)
        kind = next((kind for kind, words in _KINDS.items() if words.search(spelling)), None)
        if kind is None and (number := _division_number(spelling)):
            return ScheduledCompetition(
                key=key, name=name, kind="division", league=1, division=number
            )
        if kind is None:
            self.unsure.add(key)
        return ScheduledCompetition(key=key, name=name, kind=kind or "cup")


def _division_number(spelling: str) -> int | None:
    if not (found := _DIVISION.search(spelling)):
        return None
    word = next(filter(None, found.groups()))
    return _NUMBERS.get(word) or int(word)


def _find_divisions(season: list[PastCompetition], unsure: set[str], roster: Roster) -> None:
    """Turn the cups that are played like leagues into divisions. Their clubs have no other."""

    def clubs(each: PastCompetition) -> set[int]:
        names = {name for match in each.matches for name in (match.home, match.away)}
        return {roster.clubs[name] for name in (*names, *(row.club for row in each.given))}

    divisions = [each for each in season if each.scheduled.kind == "division"]
    placed = {club for each in divisions for club in clubs(each)}
    for each in sorted(season, key=lambda each: -len(each.matches)):
        if each.scheduled.key not in unsure:
            continue
        members = clubs(each)
        if 2 * len(members & placed) < len(members) and _is_like_a_league(each, len(members)):
            each.scheduled.kind, each.scheduled.league = "division", 1
            divisions.append(each)
            placed |= members
    if len(divisions) == 1 and divisions[0].scheduled.division is None:
        divisions[0].scheduled.division = 1


def _is_like_a_league(competition: PastCompetition, clubs: int) -> bool:
    if competition.given:
        return not any(row.group for row in competition.given)
    rounds = [match.round for match in competition.matches]
    if any(map(_GROUP.search, rounds)) or all(map(_KNOCKOUT.search, rounds)):
        return False
    pairs = {frozenset((match.home, match.away)) for match in competition.matches}
    # A knockout has one tie fewer than it has clubs.
    return len(pairs) >= clubs or bool(_LEAGUE.search(name_key(competition.scheduled.name)))


def _order(each: ScheduledCompetition) -> tuple[bool, int, int]:
    unnumbered = 0 if "premier" in name_key(each.name) else 100
    return each.kind != "division", each.league or 100, each.division or unnumbered


def fixtures_of(competition: PastCompetition, roster: Roster, first_number: int) -> list[Fixture]:
    """The competition's matches as fixtures. Its `matches` are put in the same order of play."""
    scheduled, matches = competition.scheduled, competition.matches
    rounds = {name: _round_order(name) for name in {match.round for match in matches}}
    matches.sort(key=lambda m: (m.session or 0, m.played_on or date.min, rounds[m.round]))
    is_table = {name: _counts_in_table(competition, name) for name in rounds}
    stages: dict[str, int] = {}
    fixtures = []
    for number, match in enumerate(matches, first_number):
        tie = match.round.casefold().removesuffix(" replay")
        fixtures.append(
            Fixture(
                number=number,
                season=competition.season,
                session=match.session or 0,
                competition=scheduled.key,
                round=match.round[:1].upper() + match.round[1:],
                stage=0 if is_table[match.round] else stages.setdefault(tie, len(stages) + 1),
                home=roster.clubs[match.home],
                away=roster.clubs[match.away],
                result=match.result,
            )
        )
    _name_second_legs(fixtures)
    return fixtures


def _round_order(name: str) -> tuple[int, int]:
    """Group matches come first, then numbered rounds, and the final last."""
    spelling = name.casefold()
    for rank, pattern in enumerate(_LAST_ROUNDS, 3):
        if re.search(pattern, spelling):
            return rank, 0
    number = int(found[0]) if (found := re.search("[0-9]+", spelling)) else 0
    if re.search("last|round of", spelling):
        return 2, -number
    return int("group" not in spelling), number


def _counts_in_table(competition: PastCompetition, round: str) -> bool:
    if competition.scheduled.kind == "cup":
        return "group" in round.casefold()
    return competition.scheduled.kind != "play-off" and not _PLAY_OFF.search(round)


def _name_second_legs(fixtures: list[Fixture]) -> None:
    """The winner of a final's second leg may not have won the cup, so don't call it the final."""
    finals = [fixture for fixture in fixtures if fixture.round == "Final"]
    if len(finals) == 2 and finals[0].winner is not None:
        finals[0].round, finals[1].round = "Final, first leg", "Final, second leg"


def groups_of(competition: PastCompetition, fixtures: Iterable[Fixture]) -> dict[str, list[int]]:
    """The clubs of each table that the results make. Empty if a club would be in two."""
    kind = competition.scheduled.kind
    groups: dict[str, dict[int, None]] = {}
    for fixture in fixtures:
        if fixture.stage or kind not in ("division", "cup"):
            continue
        named = _GROUP.search(fixture.round) if kind == "cup" else None
        if kind == "cup" and named is None:
            return {}
        groups.setdefault(named[1].upper() if named else "", {}).update(
            dict.fromkeys(fixture.clubs)
        )
    tables = Counter(club for clubs in groups.values() for club in clubs)
    if any(count > 1 for count in tables.values()):
        return {}
    return {name: list(groups[name]) for name in sorted(groups)}
