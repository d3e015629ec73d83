"""Loads and saves squads, staff and the players at no club."""

from collections.abc import Collection, Iterable
from operator import itemgetter
from typing import TypeVar

from clubs.state import ClubIds
from engine.clubs import BasePlayer
from engine.journal import Journal
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from leagues.rows import from_instance, from_row, save_rows, to_row
from players.models import Player

COLUMNS = ("number", "name", "position", "age", "skill")
LISTS = {"player": "players", "staff": "staff"}  # The club's list for each status.
PlayerT = TypeVar("PlayerT", bound=BasePlayer)


def player_ids(game: Game, numbers: Iterable[int]) -> dict[int, int]:
    """The database ids of these players, by number."""
    return dict(game.players.filter(number__in=set(numbers)).values_list("number", "pk"))


def read_player(row: Player, kind: type[PlayerT]) -> PlayerT:
    """The row as the engine's player. It makes no query."""
    return from_data(kind, from_instance(row, COLUMNS))


def load(game: Game, state: Data, only_clubs: Collection[int] | None = None) -> None:
    if only_clubs is None:
        players = game.players.filter(status__in=[*LISTS, Player.Status.FREE])
    else:
        players = Player.objects.filter(club__in=game.clubs.filter(number__in=only_clubs))
    state["free_players"] = []
    # Sorted in Python, because SQLite would read every player that the game has ever had.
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
