"""The Manager's leader boards."""

from collections.abc import Sequence

from engine.manager.season.awards import goalkeeper_rating
from engine.manager.season.settings import SeasonSettings
from leagues.documents import Data, from_data
from matches.leaders.boards import (
    ASSISTS,
    CONCEDED,
    DISCIPLINE,
    GOALS,
    MATCHES,
    SAVES,
    Board,
    Column,
)
from matches.leaders.contestants import Contestant


def boards(settings: Data, everyone: Sequence[Contestant]) -> list[Board]:
    rules = from_data(SeasonSettings, settings["season"])
    share = rules.qualifying_minutes_percent
    needed = max((each.figures.minutes for each in everyone), default=0) * share / 100
    proviso = f"A player needs {share}% of the most minutes that anyone has played."
    rating = Column("Rating", "", lambda f: goalkeeper_rating(f.conceded, f.shots_faced, rules), 2)
    keeping = Board(
        "keeping",
        "Keeping",
        (SAVES, CONCEDED, rating),
        lambda f: f.shots_faced and f.minutes_in_goal >= needed,
        f"The GK rating is {rules.gloves_save_weight:g} × the percentage of shots saved, plus "
        f"{rules.gloves_shot_weight:g} × the shots faced. {proviso}",
    )
    ratings = Board(
        "ratings",
        "Ratings",
        (MATCHES, Column("Average", "", lambda f: f.rating, 2)),
        lambda f: f.rated and f.minutes >= needed,
        proviso,
    )
    return [GOALS, ASSISTS, keeping, ratings, DISCIPLINE]
