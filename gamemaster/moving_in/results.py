"""Reading the results sheet, which has past results and this season's matches."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from time import strptime

from engine.league_records import ListedMatch
from engine.moving_in import LAST_SEASON
from engine.names.spelling import name_key
from engine.spreadsheets import Row, Sheet, whole_number
from gamemaster.moving_in.scores import read_result

LAST_SESSION, MAX_COMPETITION_LENGTH, MAX_GROUP_LENGTH = 99, 80, 20
# The formats of a date, once its punctuation has become spaces.
DATES = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
DAY_FIRST, MONTH_FIRST = ("%d %m %Y", "%d %m %y"), ("%m %d %Y", "%m %d %y")


def read_results(sheet: Sheet, season: int) -> list[ListedMatch]:
    """Every season's matches. Only those of `season`, the present one, may lack a score."""
    dates = _read_dates({row.text("date") for row in sheet} - {""})
    matches = []
    leads: dict[tuple[int, str, str, str], int] = {}  # The first club's, when the two last met.
    for row in sheet:
        if (typed := row.text("date")) and dates[typed] is None:
            row.wrong("date", typed, "such as 2019-03-24 or 24 March 2019")
        played_in, competition = read_season(row, season), read_competition(row)
        home, away = row.name("home", "home club's name"), row.name("away", "away club's name")
        where, clubs = (played_in, name_key(competition)), (name_key(home), name_key(away))
        if result := read_result(row, leads.get(where + clubs, 0)):
            leads[where + clubs] = result.home_goals - result.away_goals
            leads[where + clubs[::-1]] = result.away_goals - result.home_goals
        match = ListedMatch(
            row=row,
            season=played_in,
            competition=competition,
            home=home,
            away=away,
            result=result,
            session=_session(row),
            round=_round(row),
            played_on=dates.get(typed),
        )
        if match.home and name_key(match.home) == name_key(match.away):
            row.fault(f"{match.home} can't play themselves.")
        if match.season < season and match.result is None and row.line not in sheet.faults:
            row.fault("A match of an earlier season needs a score. Delete it if it wasn't played.")
        if row.line not in sheet.faults:
            matches.append(match)
    _check_repeats(match for match in matches if match.season < season)
    return matches


def season_reached(sheet: Sheet, *, under_way: bool) -> int:
    """The season that the results lead up to: their last, or the next if that one is over."""
    trial = Sheet(sheet.name, sheet.lines)  # Its faults are found again when the rows are read.
    seasons = {row.line: read_season(row, LAST_SEASON) for row in trial}
    last = max(seasons.values(), default=1)
    if last == 1 or under_way:
        return last
    is_over = all(read_result(row) for row in trial if seasons[row.line] == last)
    return min(last + is_over, LAST_SEASON)


def read_season(row: Row, present: int) -> int:
    typed = row.text("season")
    season = whole_number(typed, before=r"season|s\.?")
    if season is None or not 1 <= season <= LAST_SEASON:
        row.wrong("season", typed, f"a whole number from 1 to {present}")
    elif season > present:
        row.fault(f"This is of season {season}, but the game is to start at season {present}.")
    else:
        return season
    return 1


def read_competition(row: Row) -> str:
    """The competition's name. A number alone is that of a division."""
    name = row.name("competition", "competition's name", longest=MAX_COMPETITION_LENGTH)
    return f"Division {name}" if re.fullmatch("[1-9]", name) else name


def read_group(row: Row) -> str:
    """The group's own name, such as "A"."""
    return re.sub("(?i)^group ", "", row.name("group", "group's name", "", MAX_GROUP_LENGTH))


def _session(row: Row) -> int | None:
    typed = row.text("session")
    if not typed:
        return None
    session = whole_number(typed, before=r"session|week|s\.?")
    if session is None or not 0 <= session <= LAST_SESSION:
        row.wrong("session", typed, f"a whole number from 0 to {LAST_SESSION}")
        return None
    return session


def _round(row: Row) -> str:
    name, group = row.name("round", "round's name", ""), read_group(row)
    if name.isdecimal():
        name = f"Round {name}"
    if group and not name.casefold().startswith("group "):
        return f"Group {group}, {name.lower()}".removesuffix(", ")[:60]
    return name


def _read_dates(cells: set[str]) -> dict[str, date | None]:
    """A date such as 03/04/2019 has its day first, unless more of the sheet reads the other way."""
    day_first = {cell: _date(cell, DATES + DAY_FIRST) for cell in cells}
    if all(day_first.values()):
        return day_first
    month_first = {cell: _date(cell, DATES + MONTH_FIRST) for cell in cells}
    return max(day_first, month_first, key=lambda dates: sum(map(bool, dates.values())))


def _date(cell: str, formats: Iterable[str]) -> date | None:
    text = re.sub(r"[ t][0-9]{1,2}:[0-9:.]+( [ap]m)?$", "", cell.casefold())
    text = re.sub(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=[0-9])(st|nd|rd|th)\b", "", text)
    parts = re.findall(r"\w+", text)
    # Only the formats that could fit are tried, because strptime is slow with more than five.
    in_words = any(map(str.isalpha, parts))
    for layout in formats:
        if ("%m" not in layout) == in_words:
            with suppress(ValueError):
                return date(*strptime(" ".join(parts), layout)[:3])
    return None


def _check_repeats(matches: Iterable[ListedMatch]) -> None:
    """Two clubs may have the same result twice in a season, but not on the same occasion."""
    first: dict[object, Row] = {}
    for match in matches:
        if match.session or match.played_on or any(map(str.isdecimal, match.round)):
            occasion = match.season, match.competition, match.round, match.session, match.played_on
            key = occasion, match.home, match.away, match.result
            if (earlier := first.setdefault(key, match.row)) is not match.row:
                match.row.fault(f"This match is already in {earlier.where}.")
