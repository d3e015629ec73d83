"""Loads and saves clubs, apart from their balances and players."""

from collections.abc import Collection
from typing import TypeVar

from django.contrib.auth.models import User

from clubs.models import Club
from engine.clubs import AnyClub
from leagues.documents import Data, from_data
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.rows import from_instance, from_row, save_rows, to_row

COLUMNS = ("number", "name", "stadium", "nickname", "seat", "league", "division")
# What anyone may know of a club, in either rule set. Only the GM may see its NMR record.
PUBLIC_KEYS = (
    *("wins", "draws", "schoolboys_found", "apprentices_found"),
    *("otf", "morale", "morale_bonus", "captain", "rivals", "last_place", "youths_signed"),
)
ClubIds = dict[int, int]
ClubT = TypeVar("ClubT", bound=AnyClub)


def club_ids(game: Game) -> ClubIds:
    """Each club's database id, by its number."""
    return dict(game.clubs.values_list("number", "pk"))


def read_club(row: Club, kind: type[ClubT]) -> ClubT:
    """The row as the engine's club, with no balances, players or staff. It makes no query."""
    return from_data(kind, from_instance(row, COLUMNS))


def public_detail(club: Club) -> dict[str, object]:
    return {key: club.detail[key] for key in PUBLIC_KEYS if key in club.detail}


def rival_numbers(club: Club) -> list[int]:
    """The clubs that this club has declared as rivals, if its rule set has rivals."""
    return list(club.detail.get("rivals", ()))


def save_seat(
    club: Club, seat: str, manager: User | None = None, took_over: SessionKey | None = None
) -> None:
    """Save who runs the club. `took_over` is the session that was open when the manager came."""
    club.seat, club.manager = seat, manager
    club.detail["took_over"] = list(took_over) if took_over else None
    club.detail["listed"] = []
    club.save(update_fields=["seat", "manager", "detail"])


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
