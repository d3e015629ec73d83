"""The managers' guide. Each rule set supplies its tables, and a template for each chapter."""

from collections.abc import Iterator
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import cache_control

import clubs.state
import leagues.state
from community.models import Post
from engine.bases import BaseSettings
from engine.competitions import words
from engine.competitions.names import present_names
from engine.game import AnyGame
from engine.number_rows import show_numbers
from engine.rulebooks import RULEBOOKS
from engine.season.participation import Rates
from engine.setting_paths import Setting, settings_by_path
from leagues.documents import from_data, to_data
from leagues.models import Game
from web.common.abbreviations import used_in
from web.common.guide_tables import Table, money, printable
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import rule_set_of

# The chapters that follow a rule set's own. Their templates are in `public/guide/`.
SHARED_CHAPTERS = {
    "team-sheets": "Team sheets",
    "this-game": "What your GM decides",
    "abbreviations": "Abbreviations",
    "credits": "Credits",
}
START = "start"
NOT_FOR_SOLO_GAMES = ("absence", "this-game")  # They have no deadline and no GM.
SELF_EXPLAINING = (START, "abbreviations")  # Every other chapter opens with a key.


class Chapter(NamedTuple):
    key: str
    title: str
    template: str
    url: str


@game_page
def guide(request: GameRequest, key: str = START) -> HttpResponse:
    game = request.game
    chapters = chapters_of(game)
    place = next((n for n, each in enumerate(chapters) if each.key == key), None)
    if place is None:
        raise Http404
    known = sorted(rule_set_of(game).guide.ABBREVIATIONS, key=lambda each: each.short.upper())
    context = guide_context(game, season_outline(game)) | {"game": game, "abbreviations": known}
    text = render_to_string(chapters[place].template, context, request.http)
    context |= {
        "chapters": chapters,
        "chapter": chapters[place],
        "previous": chapters[place - 1] if place else None,
        "next": chapters[place + 1] if place + 1 < len(chapters) else None,
        "text": text,
        "used": [] if key in SELF_EXPLAINING else used_in(text, known),
    }
    return request.render("public/guide/page.html", context)


@cache_control(private=True, max_age=24 * 60 * 60)
def abbreviations(request: HttpRequest, rules: str) -> HttpResponse:
    """For static/js/abbreviations.js. They are the same in every game of a rule set."""
    if rules not in RULEBOOKS:
        raise Http404
    known = rule_set_of(Game(rules=rules)).guide.ABBREVIATIONS
    return JsonResponse({"abbreviations": [each._asdict() for each in known]})


def chapters_of(game: Game) -> list[Chapter]:
    first = reverse("public:guide", args=[game.slug])
    folders = {game.rules: rule_set_of(game).guide.CHAPTERS, "public": SHARED_CHAPTERS}
    return [
        Chapter(
            key,
            title,
            f"{folder}/guide/{key.replace('-', '_')}.html",
            first if key == START else reverse("public:chapter", args=[game.slug, key]),
        )
        for folder, titles in folders.items()
        for key, title in titles.items()
        if not (game.is_solo and key in NOT_FOR_SOLO_GAMES)
    ]


def season_outline(game: Game) -> AnyGame:
    """The engine's game with its settings, calendar and clubs, but no players or fixtures."""
    outline = leagues.state.load(game) | {"clubs": clubs.state.load(game)}
    return from_data(game.rulebook.Game, outline)


def guide_context(game: Game, state: AnyGame) -> dict[str, object]:
    rules, settings = rule_set_of(game).guide, state.settings
    standard = game.rulebook.Settings()
    coming = from_data(type(settings), game.next_settings) if game.next_settings else settings
    rates = game.rulebook.participation_rates(settings)
    return {
        **rules.context(state),
        "s": printable(to_data(settings)),
        "season": state.season,
        **_own_competitions(state),
        "participation": _participation(rates),
        "post_lengths": rates.lengths,
        "changed": Table(
            "Changed in this game",
            ("Setting", "Standard", "Here"),
            _differences(standard, settings),
            wordy=True,
        ),
        "changing": Table(
            "Changing next season",
            ("Setting", "Now", "Then"),
            _differences(settings, coming),
            wordy=True,
        ),
    }


def _own_competitions(state: AnyGame) -> dict[str, object]:
    usual = present_names(state).keys() - {cup.key for cup in state.own_cups}
    return {
        "own_cups": [(cup.name, words.describe(state, cup)) for cup in state.own_cups],
        "double_rule": words.DOUBLE_RULE if any(cup.places for cup in state.own_cups) else "",
        "renamed": [given for key, given in state.given_names.items() if key in usual],
    }


def _participation(rates: Rates) -> Table:
    names = dict(Post.Kind.choices) | {"prediction": "A session’s predictions"}
    rows = ((names[kind], money(pay)) for kind, pay in rates.pay.items() if pay)
    return Table("What taking part pays", ("For each", "Pay"), rows)


def _differences(old: BaseSettings, new: BaseSettings) -> Iterator[tuple[Setting, str, str]]:
    """Each setting has the name that it has on the GM's form and in the log."""
    if old != new:
        for setting in settings_by_path(type(old)).values():
            if (was := setting.read(old)) != (now := setting.read(new)):
                yield setting, show_numbers(was), show_numbers(now)
