"""Loads and saves squads, staff and the players at no club."""

from collections.abc import Collection, Iterable
from operator import itemgetter

from clubs.state import ClubIds
from engine.journal import Journal
from leagues.documents import Data, to_data
from leagues.models import Game
from leagues.rows import from_row, save_rows, to_row
from players.models import Player

COLUMNS = ("number", "name", "position", "age", "skill")
LISTS = {"player": "players", "staff": "staff"}  # A status, and a club's list of those with it.


def player_ids(game: Game, numbers: Iterable[int]) -> dict[int, int]:
    """The database ids of these players, by number."""
    return dict(game.players.filter(number__in=set(numbers)).values_list("number", "pk"))


def load(game: Game, state: Data, only_clubs: Collection[int] | None = None) -> None:
    if only_clubs is None:
        players = game.players.filter(status__in=[*LISTS, Player.Status.FREE])
    else:
        players = Player.objects.filter(club__in=game.clubs.filter(number__in=only_clubs))
    state["free_players"] = []
    # Asked to sort by number, SQLite would walk that index through all who have ever played.
    rows = players.order_by().values(*COLUMNS, "detail", "status", "club__number")
    for row in sorted(map(dict, rows), key=itemgetter("number")):
        status, club = row.pop("status"), row.pop("club__number")
        group = (
            state["clubs"][club].setdefault(LISTS[status], []) if club else state["free_players"]
        )
        group.append(from_row(row))


def save(game: Game, state: Data, before: Data | None, ids: ClubIds, journal: Journal) -> None:
    saved = _rows(before, ids) if before else {}
    departed = {p.number: _row(to_data(p), Player.Status.GONE, None) for p in journal.departed}
    rows = departed | _rows(state, ids)
    save_rows(Player, game, rows.values(), saved.values())
    if missing := saved.keys() - rows.keys():
        game.players.filter(number__in=missing).update(status=Player.Status.GONE, club=None)


def _row(player: Data, status: str, club_id: int | None) -> Data:
    return to_row(player, COLUMNS) | {"status": status, "club_id": club_id}


def _rows(state: Data, ids: ClubIds) -> dict[int, Data]:
    rows = [_row(player, Player.Status.FREE, None) for player in state["free_players"]]
    for club in state["clubs"].values():
        for status, group in LISTS.items():
            rows += (_row(player, status, ids[club["number"]]) for player in club[group])
    return {row["number"]: row for row in rows}
