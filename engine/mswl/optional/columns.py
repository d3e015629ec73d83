"""The optional rules' columns in the squads and clubs sheets.

Those for acclimation and rivals are written and read only while their rule is on.
"""

import re
from collections.abc import Iterator, Sequence

from engine.mswl.clubs import Club, Player
from engine.mswl.match import AREAS, Area
from engine.mswl.optional.acclimation import acclimated, can_acclimate
from engine.mswl.optional.rivals import make_rivals
from engine.mswl.optional.special_players import ABILITY_NAMES
from engine.mswl.state import Game
from engine.names.spelling import name_key
from engine.spreadsheets import Cells, Row, quoted

_ABILITIES = {name: ability for ability, name in ABILITY_NAMES.items()}
_COUNT = re.compile(r"([a-z]+) ?[:=]? ?([0-9]{1,4})")


def player_cells(game: Game, club: Club, player: Player) -> Cells:
    cells: Cells = {"ability": ABILITY_NAMES[player.ability] if player.ability else ""}
    if game.settings.optional.acclimation:
        counts = player.matches_in.items()
        cells["acclimated"] = acclimated(club).get(player.number, "")
        cells["acclimation"] = ", ".join(f"{a} {n}" for a, n in counts if can_acclimate(player, a))
    return cells


def club_cells(game: Game, club: Club) -> Cells:
    if not game.settings.optional.rivals:
        return {}
    return {"rivals": "; ".join(game.clubs[number].name for number in club.rivals)}


def read_player_cells(game: Game, player: Player, row: Row) -> None:
    rules = game.settings.optional
    # A league without special players may use this column for something else.
    if (text := row.text("ability")) and (rules.special_players or text in _ABILITIES):
        player.ability = row.choice("ability", "ability", _ABILITIES, _ABILITIES)
    if rules.acclimation and (text := row.text("acclimation")):
        areas = {name_key(area): area for area in _other_areas(player)}
        counts = _COUNT.findall(name_key(text))
        unread = _COUNT.sub("", name_key(text)).strip(" ,;/")
        if unread or any(area not in areas for area, _ in counts):
            legal = "his matches in each other outfield area, such as “Mf 3, Fw 2”"
            row.wrong("acclimation", text, legal)
        else:
            player.matches_in = {areas[area]: int(matches) for area, matches in counts}


def read_acclimated(game: Game, club: Club, player: Player, row: Row) -> None:
    """Give the player one of his club's places, if his row says that he has one."""
    rules = game.settings.optional
    if not (rules.acclimation and row.text("acclimated")):
        return
    if player.position not in AREAS or not (areas := _other_areas(player)):
        row.fault("Only an outfield player can be acclimated.")
    elif len(club.acclimated) >= rules.most_acclimated:
        row.fault(f"{club.name} has {rules.most_acclimated} acclimated players already.")
    else:
        choices = {str(area): area for area in areas}
        club.acclimated[player.number] = row.choice("acclimated", "acclimated area", choices, areas)


def _other_areas(player: Player) -> list[Area]:
    return [area for area in AREAS if can_acclimate(player, area)]


def read_rivals(game: Game, rows: Sequence[tuple[Club, Row]]) -> None:
    """If the sheet names any rivals, they replace the draw. One row is enough for each pair."""
    rules = game.settings.optional
    if not (rules.rivals and any(row.text("rivals") for _, row in rows)):
        return
    clubs = {name_key(club.name): club for club in game.league_clubs}
    for club in game.league_clubs:
        club.rivals = []
    for club, row in rows:
        for name in _club_names(row.text("rivals"), list(clubs)):
            if not club.division or clubs.get(name, club) is club:
                row.fault(f"Rivals must be two clubs of the league, so {quoted(name)} is not one.")
                break
            make_rivals(club, clubs[name])
    for club, row in rows:
        if len(club.rivals) > rules.most_rivals and row.line:
            row.fault(f"It has {len(club.rivals)} rivals, and the rules allow {rules.most_rivals}.")


def _club_names(text: str, known: list[str]) -> Iterator[str]:
    """Split a list of names. A known name may itself hold a comma, a semicolon or a slash."""
    whole = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    for found in re.finditer(rf"(?:{whole})(?= ?(?:[;,/]|$))|[^;,/ ][^;,/]*", name_key(text)):
        yield found[0].strip()
