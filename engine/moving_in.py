"""Reads an existing league's spreadsheets, in the ways that both rule sets share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from engine.dice import Dice
from engine.game import AnyGame
from engine.league_records import ListedMatch
from engine.names.clubs import Names, club_identities
from engine.names.spelling import name_key
from engine.problems import refuse_errors
from engine.spreadsheets import Row, Sheet, quoted, whole_number

TOPIC = "Moving in"
NON_LEAGUE = ("nonleague", "nl")
# These are not rules of either game. They are limits far above any real use.
LAST_SEASON, MAX_CLUBS = 999, 640
_DIVISION = re.compile(r"(?:division|div\.?|d) ?([1-9])")


@dataclass
class Arrival:
    """One club, as the sheets give it."""

    names: Names
    details: Row  # The club's row in the clubs sheet. The row is empty if the club has none.
    squad: list[Row] = field(default_factory=list)
    league: int | None = None
    division: int | None = None  # 0 is the non-league.

    @property
    def name(self) -> str:
        return self.names.name

    def fault(self, message: str) -> None:
        self.squad[0].fault(f"{self.name}, first named here, {message}")


def arrivals(squads: Sheet, clubs: Sheet, dice: Dice) -> list[Arrival]:
    """The clubs, in the order in which the squads sheet first names them."""
    found: dict[str, Arrival] = {}
    nothing = Row(Sheet(clubs.name, {0: {}}), 0)
    for row in squads:
        if name := row.name("club", "club's name"):
            club = found.setdefault(name_key(name), Arrival(Names(name, "", ""), nothing))
            club.squad.append(row)
    if len(found) > MAX_CLUBS:
        squads.fault(f"It names {len(found):,} clubs, and no game has over {MAX_CLUBS}.")
        refuse_faults(squads)
    for row in clubs:
        name = row.name("club", "club's name")
        if arrival := found.get(name_key(name)):
            if arrival.details is not nothing:
                row.fault(f"{name} is already in {arrival.details.where}.")
            arrival.details = row
        elif name:
            row.fault(f"No club called {quoted(name)} has a squad.")
    invented = club_identities(len(found), dice)
    for arrival, spare in zip(found.values(), invented, strict=True):
        arrival.names = Names(
            arrival.name,
            arrival.details.name("stadium", "stadium's name", spare.stadium),
            arrival.details.name("nickname", "nickname", spare.nickname),
        )
        arrival.league = _agreed(arrival, "league", "league")
        arrival.division = _agreed(arrival, "division", r"division|div\.?|d")
    return list(found.values())


def _agreed(arrival: Arrival, column: str, word: str) -> int | None:
    """The club's league or division. The rows that give it must all agree."""
    first = None
    for row in (*arrival.squad, arrival.details):
        if not (text := row.text(column)):
            continue
        outside = name_key(text).replace("-", "").replace(" ", "") in NON_LEAGUE
        number = 0 if outside else whole_number(text, before=word)
        if number is None or not 0 <= number < 100:
            row.wrong(column, text, "a number such as 1")
        elif first is None:
            first = number
        elif number != first:
            row.fault(f"{arrival.name} is in {column} {number} here, but {first} elsewhere.")
    return first


def place_clubs(
    game: AnyGame, clubs: list[Arrival], matches: Sequence[ListedMatch], most_in_division: int
) -> None:
    """Clubs with no divisions go where `matches` show them, or else into even divisions."""
    shown = _divisions_played_in(matches)
    for league in dict.fromkeys(club.league or 1 for club in clubs):
        members = [c for c in clubs if (c.league or 1) == league and c.division != 0]
        unplaced = [club for club in members if club.division is None]
        if len(unplaced) < len(members):
            for club in unplaced:
                club.fault("has no division, though other clubs have.")
            continue
        if members and all(name_key(club.name) in shown for club in members):
            for club in members:
                club.division = shown[name_key(club.name)]
            note(game, "No divisions were given, so they are taken from this season's matches.")
            continue
        count = ceil(len(members) / most_in_division)
        for index, club in enumerate(members):
            club.division = index * count // len(members) + 1
        if count > 1:
            note(game, f"No divisions were given, so the clubs fill {count} in the order listed.")


def _divisions_played_in(matches: Sequence[ListedMatch]) -> dict[str, int]:
    """By each club's name key, the division that most of its rows name."""
    named: dict[str, Counter[int]] = defaultdict(Counter)
    for match in matches:
        if division := _DIVISION.fullmatch(name_key(match.competition)):
            for club in (match.home, match.away):
                named[name_key(club)][int(division[1])] += 1
    return {club: counts.most_common(1)[0][0] for club, counts in named.items()}


def note_missing_banks(game: AnyGame, arrivals: list[Arrival]) -> None:
    """Tell the GM of clubs with no balance when others have one. That is probably a mistake."""
    missing = [each.name for each in arrivals if each.division and not each.details.text("bank")]
    if missing and any(each.details.text("bank") for each in arrivals):
        note(game, f"These have no bank given, so start with the usual sum: {', '.join(missing)}.")


def check_names(named: Iterable[tuple[Row, str]]) -> None:
    """Check that one club's players have different names. A match knows them only by name."""
    first: dict[str, int] = {}
    for row, name in named:
        if name and (line := first.setdefault(name_key(name), row.line)) != row.line:
            row.fault(
                f"There is already a player called {name} at this club, in {row.sheet.where(line)}."
            )


def refuse_faults(*sheets: Sheet) -> None:
    refuse_errors(problem for sheet in sheets for problem in sheet.problems())


def note(game: AnyGame, text: str) -> None:
    """Tell the GM about something that the sheets left out, and that the rules filled in."""
    game.tell(TOPIC, text, audience="gm")


def notes(game: AnyGame) -> Iterator[str]:
    return (notice.text for notice in game.journal.notices if notice.topic == TOPIC)
