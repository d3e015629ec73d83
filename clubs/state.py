"""Loads and saves clubs, apart from their balances and players."""

from collections.abc import Collection

from clubs.models import Club
from leagues.documents import Data
from leagues.models import Game
from leagues.rows import from_row, save_rows, to_row

COLUMNS = ("number", "name", "stadium", "nickname", "seat", "league", "division")
ClubIds = dict[int, int]


def club_ids(game: Game) -> ClubIds:
    """Each club's database id, by its number."""
    return dict(game.clubs.values_list("number", "pk"))


def load(game: Game, only: Collection[int] | None = None) -> dict[int, Data]:
    clubs = game.clubs.filter(active=True)
    if only is not None:
        clubs = clubs.filter(number__in=only)
    return {row["number"]: from_row(row) for row in clubs.values(*COLUMNS, "detail")}


def save(game: Game, state: Data, before: Data | None) -> None:
    save_rows(Club, game, _rows(state), _rows(before) if before else [])
    if before and (left := before["clubs"].keys() - state["clubs"].keys()):
        game.clubs.filter(number__in=left).update(active=False)


def _rows(state: Data) -> list[Data]:
    return [
        to_row(club, COLUMNS, omit=("balances", "players", "staff")) | {"active": True}
        for club in state["clubs"].values()
    ]
