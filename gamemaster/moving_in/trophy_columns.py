"""A roll of honour that has a row for each season, and a column for each trophy."""

import re

from gamemaster.moving_in.grids import Grid
from gamemaster.moving_in.layouts import Layout

_TROPHY = re.compile(
    r"(?:.*\b)?(?:(?:div(?:ision|\.)?|league|d) ?[0-9]|division|league|cup|shield|trophy|plate"
    r"|champions|winners|runners[- ]up)",
    re.IGNORECASE,
)
_NO_WINNER = re.compile(r"\W*|n/a|none|not (?:held|played)", re.IGNORECASE)


def by_trophy(layout: Layout) -> tuple[list[Grid], list[str]]:
    """An ordinary honours sheet for each trophy, and the headings that name no trophy.

    A sheet that is laid out in any other way is returned as it is.
    """
    headings, columns = layout.headings, layout.columns
    trophies = [index for index, heading in enumerate(headings) if _TROPHY.fullmatch(heading)]
    has_club_column = any(
        column == "club" and heading.casefold() != "champions"
        for heading, column in zip(headings, columns, strict=True)
    )
    if not trophies or has_club_column or "title" in columns or "season" not in columns:
        return [layout.grid], []
    season, grids = columns.index("season"), []
    for index in trophies:
        lines = [
            (number, [cells[season], headings[index], cells[index]])
            for number, cells in layout.body
            if max(season, index) < len(cells)
            and cells != headings
            and not _NO_WINNER.fullmatch(cells[index])
        ]
        grids.append(Grid(layout.grid.name, [(0, ["season", "title", "club"]), *lines]))
    return grids, [h for index, h in enumerate(headings) if h and index not in (season, *trophies)]
