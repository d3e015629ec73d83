"""Writes a game's squads and clubs in the columns that `moving_in` reads."""

from engine.mswl.clubs import Club, Player, age_label
from engine.mswl.moving_in import DEBT_COLUMNS
from engine.mswl.optional.columns import club_cells, player_cells
from engine.mswl.state import Game
from engine.mswl.team.staff import ROLES
from engine.spreadsheets import Cells


def sheet_rows(game: Game) -> tuple[list[Cells], list[Cells]]:
    """The rows of the squads sheet and of the clubs sheet.

    A club's division is the one that it plays this season in, even after promotion and relegation.
    """
    played_in = {club: each.division or 0 for each in game.divisions for club in each.groups[""]}
    goals = {(scorer.player, scorer.division): scorer.goals for scorer in game.scorers}
    squads, clubs = [], []
    for club in game.clubs.values():
        division = played_in.get(club.number, 0)
        clubs.append(_club(club, division) | club_cells(game, club))
        for person in (*club.players, *club.staff):
            squads.append(
                _person(game, club, person) | {"goals": goals.get((person.number, division), 0)}
            )
    return squads, clubs


def _club(club: Club, division: int) -> Cells:
    return {
        "club": club.name,
        "division": division,
        "stadium": club.stadium,
        "nickname": club.nickname,
        "bank": club.cash,
        "cps": club.balance("CP"),
        "gpps": club.balance("GPP"),
        "sbys": club.schoolboys_found_last_season,
        "sbys_found": club.schoolboys_found,
        "apps_found": club.apprentices_found,
        "nmrs": club.nmrs,
        **{column: club.debt(currency) for currency, column in DEBT_COLUMNS.items()},
    }


def _person(game: Game, club: Club, person: Player) -> Cells:
    figures: Cells = {
        "skill": person.skill,
        "fitness": person.fitness,
        "progress": person.progress,
        "coached": person.coached,
        "dps": person.dps,
        "ban": person.ban,
        "deferred_ban": person.deferred_ban,
        **player_cells(game, club, person),
    }
    return {
        "club": club.name,
        "name": person.name,
        "position": person.position,
        "age": age_label(person.age),
        **(dict.fromkeys(figures, "") if person.position in ROLES else figures),
    }
