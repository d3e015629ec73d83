"""The luck table: points won, against those that the matches' odds would bring on average."""

from dataclasses import dataclass

from analysis.models import MatchOdds
from clubs.models import Club
from leagues.documents import from_data
from leagues.models import Game
from leagues.seasons import stored_settings
from matches.standings import Table


@dataclass
class Luck:
    """Only matches that have odds count, each as it ended on the pitch. Rulings don't."""

    club: Club
    played: int = 0
    points: int = 0
    expected: float = 0

    @property
    def luck(self) -> float:
        return round(self.points - self.expected, 1) or 0.0  # Never -0.0.


def luck_table(game: Game, table: Table) -> list[Luck]:
    """The luckiest club first."""
    division = table.competition
    settings = from_data(game.rulebook.Settings, stored_settings(game, division.season))
    win, draw = game.rulebook.match_points(settings)
    clubs = {row.club_id: row.club for row in table.rows}
    rows: dict[int, Luck] = {}
    for odds in MatchOdds.objects.filter(fixture__competition=division).select_related("fixture"):
        played = odds.fixture.as_played
        lead = (played.home_goals or 0) - (played.away_goals or 0)
        for club, side in (played.home_id, 1), (played.away_id, -1):
            row = rows.setdefault(club, Luck(clubs[club]))
            row.played += 1
            row.points += win if side * lead > 0 else draw if lead == 0 else 0
            row.expected += win * odds.chance_of(side) + draw * odds.draw
    return sorted(rows.values(), key=lambda row: (-row.luck, row.club.name))
