"""The competitions sheet: new names for the rulebook's competitions, and the league's own cups."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.clubs import Currency
from engine.competitions import names
from engine.competitions.moving_in import carry_on_cup
from engine.competitions.records import OwnCup, Venue
from engine.game import AnyGame
from engine.league_records import ListedAdjustment, ListedMatch
from engine.moving_in import LAST_SEASON
from engine.names.spelling import name_key
from engine.number_rows import read_numbers, show_numbers
from engine.problems import Refused
from engine.rulebook import AnyRulebook
from engine.season.calendar import Decider
from engine.spreadsheets import Cells, Row, Sheet, quoted
from gamemaster.cup_keys import new_cup_key
from gamemaster.moving_in.columns import KINDS

Listed = TypeVar("Listed", ListedMatch, ListedAdjustment)

SEPARATOR = "; "
MAX_PIECES = 5  # The most parts into which semicolons may cut one name.
_VENUES: dict[str, Venue] = {"neutral": "neutral", "home": "home", "neutral final": "neutral-final"}
_DECIDERS: dict[str, Decider] = {
    "shootout": "shootout",
    "penalties": "shootout",
    "extra time": "extra-time",
}
_CURRENCIES: dict[str, Currency] = {"k": "k", "CP": "CP", "CPs": "CP"}


def competition_rows(state: AnyGame) -> list[Cells]:
    """A row for each competition that was renamed, and for each cup of the league's own."""
    present, own = names.present_names(state), {cup.key for cup in state.own_cups}
    rows: list[Cells] = [
        {"name": given.name, "rulebook_name": given.original}
        for key, given in state.given_names.items()
        if key in present and key not in own
    ]
    for cup in state.own_cups:
        first = state.season if cup.entrants else max(cup.first_season, state.season + 1)
        if not cup.is_over(first):
            rows.append(_cup_row(state, replace(cup, first_season=first), present))
    return [dict.fromkeys(KINDS["competitions"].columns, "") | row for row in rows]


def _cup_row(state: AnyGame, cup: OwnCup, present: Mapping[str, str]) -> Cells:
    def clubs(numbers: Iterable[int]) -> str:
        return SEPARATOR.join(state.clubs[n].name for n in numbers if n in state.clubs)

    return {
        "name": cup.name,
        "first_season": cup.first_season,
        "last_season": cup.last_season or "",
        "clubs": clubs(cup.clubs),
        "divisions": SEPARATOR.join(present[key] for key in cup.divisions if key in present),
        "qualifiers": SEPARATOR.join(
            f"{places} from {present[key]}" for key, places in cup.places.items() if key in present
        ),
        "sessions": show_numbers(cup.sessions),
        "venue": cup.venue,
        "decider": cup.decider,
        "prizes": show_numbers(cup.prizes),
        "currency": cup.currency,
        "entrants": clubs(cup.entrants),
    }


class CompetitionsSheet:
    """The rules know competitions by the rulebook's names, so the sheet is applied after them."""

    def __init__(self, sheet: Sheet, season: int) -> None:
        self.season = season
        self.renamed = [row for row in sheet if row.text("rulebook_name")]
        self.cups = [row for row in sheet if not row.text("rulebook_name")]
        self.first_seasons = {
            row.line: row.number("first_season", "first season", 1, LAST_SEASON + 1, season)
            for row in self.cups
        }

    def for_the_rules(self, listed: Iterable[Listed]) -> list[Listed]:
        """This season's rows under the rulebook's names, without those of the league's own cups."""
        usual = {_key(row.text("name")): row.text("rulebook_name") for row in self.renamed}
        own = {_key(row.text("name")) for row in self.cups if self._is_due(row)}
        return [
            replace(each, competition=usual.get(_key(each.competition), each.competition))
            for each in listed
            if _key(each.competition) not in own
        ]

    def apply(
        self, state: AnyGame, rulebook: AnyRulebook, matches: Sequence[ListedMatch], seed: str
    ) -> None:
        """`matches` are this season's. A row that can't be applied gets a fault."""
        self._rename(state)
        keys = {_key(name): key for key, name in names.present_names(state).items()}
        for row in self.cups:
            name = row.name("name", "cup's name")
            keys.setdefault(_key(name), new_cup_key(name, keys.values()))
        for row in self.cups:
            try:
                cup = self._read_cup(row, state, rulebook, keys)
                if row.line not in row.sheet.faults:
                    listed = [each for each in matches if _key(each.competition) == _key(cup.name)]
                    carry_on_cup(state, rulebook.own_cups, cup, listed, seed)
            except Refused as refusal:
                row.fault(refusal.reasons)

    def _rename(self, state: AnyGame) -> None:
        former = names.present_names(state)
        usual = {_key(c.name): c for c in state.competitions if c.kind in ("division", "cup")}
        rows: dict[str, Row] = {}
        for row in self.renamed:
            if found := usual.get(_key(typed := row.text("rulebook_name"))):
                rows[found.key] = row
            else:
                row.fault(f"This season has no division or cup called {quoted(typed)}.")
        given = {key: row.text("name") for key, row in rows.items()}
        names.rename(state, former, given)
        for key, row in rows.items():
            longest = names.max_name_length(state.competition(key).kind)
            for problem in names.name_problems(state, key, given[key], longest):
                row.fault(problem.message)
        changes, journal = {former[key]: name for key, name in given.items()}, state.journal
        journal.honours = [
            replace(each, title=names.replace_names(each.title, changes))
            for each in journal.honours
        ]
        journal.notices = [
            replace(each, text=names.replace_names(each.text, changes)) for each in journal.notices
        ]

    def _is_due(self, row: Row) -> bool:
        return self.first_seasons[row.line] <= self.season

    def _read_cup(
        self, row: Row, state: AnyGame, rulebook: AnyRulebook, keys: Mapping[str, str]
    ) -> OwnCup:
        clubs = {_key(club.name): club.number for club in state.clubs.values()}
        divisions = {_key(each.name): each.key for each in state.divisions}
        first, places = max(self.first_seasons[row.line], self.season), {}
        for text in _listed(row.text("qualifiers"), keys, r"([1-9][0-9]?) from "):
            count, _, name = name_key(text).partition(" from ")
            places[keys[_key(name)]] = int(count)
        return OwnCup(
            key=keys[_key(row.text("name"))],
            name=row.text("name"),
            first_season=first,
            last_season=row.number("last_season", "last season", first, LAST_SEASON + 1, 0) or None,
            clubs=tuple(clubs[_key(name)] for name in _listed(row.text("clubs"), clubs)),
            divisions=tuple(divisions[_key(n)] for n in _listed(row.text("divisions"), divisions)),
            places=places,
            sessions=_numbers(row, "sessions"),
            venue=row.choice("venue", "venue", _VENUES, _VENUES)
            if row.text("venue")
            else "neutral",
            decider=(
                row.choice("decider", "decider", _DECIDERS, _DECIDERS)
                if row.text("decider")
                else rulebook.own_cups.DECIDERS[0]
            ),
            currency=(
                row.choice("currency", "currency", _CURRENCIES, rulebook.own_cups.CURRENCIES)
                if row.text("currency")
                else "k"
            ),
            prizes=_numbers(row, "prizes"),
            entrants=[clubs[_key(name)] for name in _listed(row.text("entrants"), clubs)],
        )


def _key(name: str) -> str:
    return names.without_the(name_key(name))


def _numbers(row: Row, column: str) -> tuple[int, ...]:
    return tuple(map(int, read_numbers(row.text(column), whole=True)))


def _listed(cell: str, known: Mapping[str, object], before: str = "") -> Iterator[str]:
    """The names between a cell's semicolons, each once. A name may have a semicolon in it.

    `before` is a pattern for the words that come before each name.
    """
    pieces, seen = cell.split(";"), set()
    while pieces:
        if not pieces[0].strip():
            del pieces[0]
            continue
        for count in range(min(len(pieces), MAX_PIECES), 0, -1):
            text = ";".join(pieces[:count]).strip()
            found = re.fullmatch(f"(?i){before}(?P<name>.+)", text)
            if found and _key(found["name"]) in known:
                break
        else:
            example = ", such as “1 from FA Cup”," if before else ""
            raise Refused(
                f"{quoted(text)} is not known. Give names from this game{example} with a "
                "semicolon between them."
            )
        del pieces[:count]
        if _key(text) not in seen:
            seen.add(_key(text))
            yield text
