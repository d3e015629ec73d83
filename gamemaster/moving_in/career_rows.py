"""A game's careers as the careers sheet has them, so that they can move in somewhere else."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from gamemaster.moving_in.careers import MANAGER_FIGURES, PLAYER_FIGURES
from gamemaster.moving_in.roster import RETIRED
from leagues.models import Game
from matches.careers import careers
from matches.figures import Figures, combined, figures_of, tally

Cells = dict[str, str | int | float]
IN_GOAL = ("matches_in_goal", "minutes_in_goal")
COLUMNS = (
    *("name", "manager", "season", "club", "current_club", "matches"),
    *(*PLAYER_FIGURES, *IN_GOAL, "rating", *MANAGER_FIGURES),
)


def career_rows(game: Game) -> list[Cells]:
    """Totals that moved in, and all that has been played since."""
    blank: Cells = dict.fromkeys(COLUMNS, "")
    return [blank | row for row in (*_players(game), *_managers(game))]


def _players(game: Game) -> Iterator[Cells]:
    clubs: dict[int | None, str] = dict(game.clubs.values_list("pk", "name"))
    people = {
        pk: (name, club or RETIRED)
        for pk, name, club in game.players.values_list("pk", "name", "club__name")
    }
    spells: dict[tuple[str, str, int | None, int | None], list[Figures]] = defaultdict(list)
    for total in game.playertotals.iterator():
        name, now = people[total.player_id] if total.player_id else (total.former_player, RETIRED)
        spells[name, now, total.season, total.club_id].append(figures_of(total))
    competitive = game.appearances.exclude(competition__kind="friendly")
    for key, figures in tally(competitive, "player", "competition__season", "club").items():
        spells[(*people[key[0]], key[1], key[2])].append(figures)
    for (name, now, season, club), parts in spells.items():
        figures = combined(parts)
        yield {
            **{"name": name, "season": season or "", "club": clubs.get(club, "")},
            **{"current_club": now, "rating": "" if figures.rating is None else figures.rating},
            **{each: getattr(figures, each) for each in ("matches", *PLAYER_FIGURES, *IN_GOAL)},
        }


def _managers(game: Game) -> Iterator[Cells]:
    # The game that these rows move into has computer managers of its own.
    for career in (each for each in careers(game) if not each.computer):
        sums: dict[tuple[int | str, str], Counter[str]] = defaultdict(Counter)
        for club, season, results in career.parts():
            figures = {each: getattr(results, each) for each in MANAGER_FIGURES}
            sums[season or "", club.name if club else ""].update(figures, matches=results.played)
        for (when, where), totals in sums.items():
            yield {"manager": career.name, "season": when, "club": where, **totals}
