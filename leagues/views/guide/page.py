"""The guide's page. Each rule set gives its chapters and tables, and has a template a chapter."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse

import clubs.state
import leagues.state
from clubs.pages import Visit, game_page
from engine.game import AnyGame
from engine.inputs import Contribution
from leagues.documents import from_data, to_data
from leagues.models import Game
from leagues.views.guide import manager, mswl
from leagues.views.guide.tables import Table, figure, printable

GUIDES = {"mswl": mswl, "manager": manager}
CONTRIBUTIONS: dict[Contribution, str] = {
    "article": "Newspaper article",
    "blog": "Blog post",
    "forum": "Forum post",
    "wall": "Post on the wall",
    "match-comment": "Comment on a match",
    "auction-comment": "Comment on an auction",
    "trade-comment": "Comment on a trade",
    "prediction": "Prediction entry",
}


@game_page
def guide(visit: Visit) -> HttpResponse:
    game = visit.game
    return visit.render("leagues/guide/page.html", guide_context(game, season_outline(game)))


def season_outline(game: Game) -> Any:
    """The engine's game with its settings, calendar and clubs, but no players or fixtures."""
    outline = leagues.state.load(game) | {"clubs": clubs.state.load(game)}
    return from_data(game.rulebook.Game, outline)


def guide_context(game: Game, state: AnyGame) -> dict[str, Any]:
    rules, settings = GUIDES[game.rules], to_data(state.settings)
    standard = to_data(game.rulebook.Settings())
    coming = to_data(from_data(game.rulebook.Settings, game.next_settings or settings))
    pay = game.rulebook.participation_rates(state.settings).pay
    return {
        **rules.context(state),
        "s": printable(settings),
        "season": state.season,
        "chapters": [
            (key, title, f"leagues/guide/{game.rules}/{key}.html")
            for key, title in rules.CHAPTERS.items()
        ],
        "credits": f"leagues/guide/{game.rules}/credits.html",
        "participation": Table(
            "What taking part pays",
            ("For each", "Pay"),
            ((name, f"{pay[kind]}k") for kind, name in CONTRIBUTIONS.items() if pay.get(kind)),
        ),
        "house_rules": Table(
            "Changed in this game",
            ("Setting", "Standard", "Here"),
            _differences(standard, settings),
            wordy=True,
        ),
        "next_season": Table(
            "Changing next season",
            ("Setting", "Now", "Then"),
            _differences(settings, coming),
            wordy=True,
        ),
    }


def _differences(old: Any, new: Any, *path: str) -> Iterator[tuple[str, str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), *path, key.replace("_", " "))
    elif old != new:
        name = ": ".join(path)
        yield name[0].upper() + name[1:], _written(old), _written(new)


def _written(value: Any) -> str:
    if isinstance(value, list | dict):
        items = list(value.values() if isinstance(value, dict) else value)
        nested = any(isinstance(item, list | dict) for item in items)
        return ("; " if nested else ", ").join(map(_written, items))
    return figure(value)
