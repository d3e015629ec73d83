"""The `ref` of a row in a downloaded squads sheet, which says whose it is and what it held.

With it, a sheet that comes back shows which cells were edited, however old it is.
"""

import re
from base64 import b32encode
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Self

from engine.game import AnyGame
from engine.names.spelling import tidy
from engine.spreadsheets import Cells

REF = "ref"
# A ref has a short hash of each of these cells, up to the last that its row has. Add new columns
# at the end, because GMs keep their downloads.
BASIC_COLUMNS = ("club", "name", "position", "age", "skill")
COLUMNS = (
    *BASIC_COLUMNS,
    *("fitness", "progress", "dps", "ban", "coached", "ability", "pu", "embargo"),
)
HASH_LENGTH = 3


@dataclass(frozen=True)
class Ref:
    number: int
    hashes: dict[str, str]  # By column.

    @classmethod
    def parse(cls, text: str) -> Self | None:
        parts = re.fullmatch(r"p([0-9]{1,9})-([a-z2-7]+)", text.lower())
        if not parts or len(parts[2]) < HASH_LENGTH * len(BASIC_COLUMNS):
            return None
        hashes = [parts[2][at : at + HASH_LENGTH] for at in range(0, len(parts[2]), HASH_LENGTH)]
        return cls(int(parts[1]), dict(zip(COLUMNS, hashes, strict=False)))

    def held(self, column: str, cell: object) -> bool:
        """Whether the download had this in the column."""
        return self.hashes.get(column) == _hash(str(cell))


def row_ref(number: int, cells: Mapping[str, object]) -> str:
    last = max(index for index, column in enumerate(COLUMNS) if column in cells)
    return f"p{number}-" + "".join(_hash(str(cells.get(c, ""))) for c in COLUMNS[: last + 1])


def rows_by_number(game: AnyGame, rows: list[Cells]) -> dict[int, Cells]:
    """Each person's row, among the squads that `Rulebook.sheet_rows` gives."""
    people = (each for club in game.clubs.values() for each in (*club.players, *club.staff))
    return dict(zip((each.number for each in people), rows, strict=True))


@lru_cache(maxsize=1024)
def _hash(cell: str) -> str:
    return b32encode(sha256(tidy(cell).encode()).digest()[:5]).decode().lower()[:HASH_LENGTH]
