"""The leader boards, and which of them each rule set has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.core.cache import cache

from engine.manager.season.awards import goalkeeper_rating
from engine.manager.season.settings import SeasonSettings
from leagues.documents import Data, from_data
from leagues.models import Competition, Game
from matches.figures import Figures, combined, tally
from matches.models import Appearance


class Contestant(NamedTuple):
    player: int  # Database ids.
    club: int  # The last that he played for.
    figures: Figures


class Column(NamedTuple):
    short: str
    name: str
    value: Callable[[Figures], float | None]
    decimals: int = 0

    def text(self, figures: Figures) -> str:
        return f"{self.value(figures):,.{self.decimals}f}"


@dataclass(frozen=True)
class Board:
    key: str
    title: str
    columns: Sequence[Column]  # The last is the one that players are ranked by.
    qualifies: Callable[[Figures], object]
    note: str = ""

    def ranking(self, everyone: Iterable[Contestant]) -> list[tuple[int, Contestant]]:
        """Those who are level share a place, and are listed by fewest minutes."""
        measure = self.columns[-1].value
        scores = [(measure(c.figures) or 0, c) for c in everyone if self.qualifies(c.figures)]
        scores.sort(key=lambda each: (-each[0], each[1].figures.minutes, each[1].player))
        places: dict[float, int] = {}
        return [(places.setdefault(score, n), c) for n, (score, c) in enumerate(scores, 1)]


def contestants(competitions: Iterable[Competition]) -> list[Contestant]:
    appearances = Appearance.objects.filter(competition__in=list(competitions))
    spells: dict[int, list[Figures]] = defaultdict(list)
    clubs = {}
    for (player, club), figures in tally(appearances, "player", "club").items():
        spells[player].append(figures)
        clubs[player] = club
    return [Contestant(player, clubs[player], combined(each)) for player, each in spells.items()]


def all_time_contestants(game: Game, key: str) -> list[Contestant]:
    """In the competition with this key, or else all. Added up once a session, since it is slow."""
    # An id is never used twice, so this changes with each run and each undo.
    latest = game.matches.order_by("-pk").values_list("pk", flat=True).first()
    name = f"all-time:{game.pk}:{key}"
    as_of, kept = cache.get(name, (0, []))
    if as_of != latest:
        held = game.competitions.exclude(kind="friendly").defer("detail")
        kept = contestants(held.filter(key=key) if key else held)
        cache.set(name, (latest, kept), timeout=None)
    return list(kept)


MATCHES = Column("Apps", "Appearances", lambda f: f.matches)
IN_GOAL = Column("Apps", "Appearances in goal", lambda f: f.matches_in_goal)
SAVES = Column("Sv", "Saves", lambda f: f.saves)
CONCEDED = Column("GA", "Goals against", lambda f: f.conceded)
CLEAN_SHEETS = Column("CS", "Clean sheets", lambda f: f.clean_sheets)

GOALS = Board(
    "goals", "Goals", (MATCHES, Column("Goals", "", lambda f: f.goals)), lambda f: f.goals
)
ASSISTS = Board(
    "assists", "Assists", (MATCHES, Column("Assists", "", lambda f: f.assists)), lambda f: f.assists
)
DISCIPLINE = Board(
    "discipline",
    "Discipline",
    (
        Column("YC", "Yellow cards", lambda f: f.yellow),
        Column("RC", "Red cards", lambda f: f.red),
        Column("Cards", "", lambda f: f.yellow + f.red),
    ),
    lambda f: f.yellow + f.red,
)


def _mswl_boards(_settings: Data, _everyone: Sequence[Contestant]) -> list[Board]:
    keeping = Board(
        "keeping",
        "Keeping",
        (IN_GOAL, SAVES, CONCEDED, CLEAN_SHEETS),
        lambda f: f.matches_in_goal,
        "Ranked by clean sheets (CS).",
    )
    return [GOALS, keeping, DISCIPLINE]


def _manager_boards(settings: Data, everyone: Sequence[Contestant]) -> list[Board]:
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


BOARDS = {"mswl": _mswl_boards, "manager": _manager_boards}
