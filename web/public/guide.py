"""The guide's page. Each rule set gives its chapters and tables, and has a template a chapter."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse

import clubs.state
import leagues.state
from community.models import Post
from engine.game import AnyGame
from engine.season.participation import Rates
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from web.common.guide_tables import Table, money, printable
from web.common.numbers import show_numbers
from web.common.requests import GameRequest, game_page
from web.common.setting_boxes import Setting, settings_of
from web.manager.guide import chapters
from web.mswl import guide as mswl

GUIDES = {"mswl": mswl, "manager": chapters}


@game_page
def guide(request: GameRequest) -> HttpResponse:
    game = request.game
    return request.render("public/guide/page.html", guide_context(game, season_outline(game)))


def season_outline(game: Game) -> Any:
    """The engine's game with its settings, calendar and clubs, but no players or fixtures."""
    outline = leagues.state.load(game) | {"clubs": clubs.state.load(game)}
    return from_data(game.rulebook.Game, outline)


def guide_context(game: Game, state: AnyGame) -> dict[str, Any]:
    rules, settings = GUIDES[game.rules], to_data(state.settings)
    standard = to_data(game.rulebook.Settings())
    coming = to_data(from_data(game.rulebook.Settings, game.next_settings or settings))
    rates = game.rulebook.participation_rates(state.settings)
    return {
        **rules.context(state),
        "s": printable(settings),
        "season": state.season,
        "chapters": [
            (key, title, f"{game.rules}/guide/{key}.html") for key, title in rules.CHAPTERS.items()
        ],
        "credits": f"{game.rules}/guide/credits.html",
        "participation": _participation(rates),
        "post_lengths": rates.lengths,
        "changed": Table(
            "Changed in this game",
            ("Setting", "Standard", "Here"),
            _differences(game.rules, standard, settings),
            wordy=True,
        ),
        "changing": Table(
            "Changing next season",
            ("Setting", "Now", "Then"),
            _differences(game.rules, settings, coming),
            wordy=True,
        ),
    }


def _participation(rates: Rates) -> Table:
    names = dict(Post.Kind.choices) | {"prediction": "A session’s predictions"}
    rows = ((names[kind], money(pay)) for kind, pay in rates.pay.items() if pay)
    return Table("What taking part pays", ("For each", "Pay"), rows)


def _differences(rules: str, old: Data, new: Data) -> Iterator[tuple[Setting, str, str]]:
    """Named as on the GM's form, and so as in the log."""
    for part in old:
        if old[part] != new[part]:
            for setting in settings_of(rules, part):
                if (was := setting.read(old)) != (now := setting.read(new)):
                    yield setting, show_numbers(was), show_numbers(now)
