"""A league's honours from before it moved in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.game import AnyGame
from engine.names.spelling import name_key
from engine.season.calendar import ScheduledCompetition
from engine.spreadsheets import Sheet
from gamemaster.moving_in.roster import Roster
from leagues.documents import Data

WINNING = ("", " champions", " champion", " winners", " winner", " title")


@dataclass(frozen=True)
class PastHonour:
    season: int
    title: str
    club: str
    player: str
    manager: str


def read_honours(sheet: Sheet, first_season: int, *, under_way: bool = False) -> list[PastHonour]:
    last_season = first_season if under_way else first_season - 1
    if sheet.lines and not last_season:
        sheet.fault(
            "A game that starts at season 1 has no past. Give the season that it starts at."
        )
        return []
    return [
        PastHonour(
            season=row.number("season", "season", 1, last_season),
            title=row.name("title", "title", longest=120),
            club=row.name("club", "club's name"),
            player=row.name("name", "player's name", ""),
            manager=row.name("manager", "manager's name", ""),
        )
        for row in sheet
    ]


def honour_rows(
    honours: Iterable[PastHonour],
    state: AnyGame,
    roster: Roster,
    competitions: Iterable[tuple[int, ScheduledCompetition]],
) -> Iterator[Data]:
    """A title that names one of its season's competitions is linked to that competition."""
    keys = {
        (season, name_key(each.name) + word): each.key
        for season, each in competitions
        for word in WINNING
    }
    # The rules may have awarded a cup of this season already, from the result of its final.
    awarded = {(each.season, name_key(each.title)) for each in state.journal.honours}
    cups = {(each.season, each.competition) for each in state.journal.honours if each.competition}
    for honour in honours:
        title = honour.season, name_key(honour.title)
        key = keys.get(title, "")
        if title in awarded or (honour.season, key) in cups:
            continue
        player = roster.player(honour.player, honour.club)
        yield {
            "season": honour.season,
            "title": honour.title,
            "club": roster.clubs[honour.club],
            "player": player,
            "former_player": "" if player else honour.player,
            "competition": key,
            "manager": honour.manager,
        }
