import re
from copy import deepcopy
from dataclasses import replace

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from engine.inputs import Inputs, Size
from engine.mswl import rulebook as mswl
from engine.mswl.season.calendar import CUP_NAMES
from engine.mswl.season.cups import planned_rounds
from leagues.documents import from_data, to_data
from leagues.models import Game
from tests.engine.switches import with_every_switch_on
from tests.factories import GameFactory
from tests.pages import Page, words
from web.public.guide import SHARED_CHAPTERS, chapters_of, guide_context

# The guide shows the calendar that these made, or they are no rule that a manager meets.
NOT_PRINTED = {
    "mswl": {"match.min_fitness"},
    "manager": {
        "season.knockout_sessions",
        "season.double_sessions",
        "season.first_auction",
        "season.trading_sessions_after_last_auction",
    },
}


def read(client, game):
    return "".join(Page(client.get(chapter.url)).html for chapter in chapters_of(game))


def test_a_visitor_reads_each_chapter_in_a_few_queries(
    client, game, settings, django_assert_max_num_queries
):
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["string_if_invalid"] = "NO SUCH FIGURE"
    settings.TEMPLATES = templates
    addresses = [chapter.url for chapter in chapters_of(game)]
    whole = ""
    for address in addresses:
        with django_assert_max_num_queries(8):
            page = Page(client.get(address))
        assert {link for link in page.links if link.startswith(addresses[0])} == set(addresses)
        assert {link for link in page.links if link[0] == "#"} == {"#main", "#contents"}
        whole += page.html
    assert "NO SUCH FIGURE" not in whole
    for expected in ("Our ruling", "Our figures", "Allan Sellers", "the standard figures"):
        assert expected in whole


def test_the_guide_opens_with_a_short_start_that_has_an_anchor_for_every_chapter(client, game):
    page = Page(client.get(reverse("public:guide", args=[game.slug])))
    assert "<h1>Start in five minutes</h1>" in page.html
    assert len(page.text.split()) < 750  # At 150 words a minute.
    for chapter in chapters_of(game):
        assert page.html.count(f'id="{chapter.key}"') == 1
    assert client.get(reverse("public:chapter", args=[game.slug, "cricket"])).status_code == 404


# Words in capitals that are no abbreviation of the game's: ages, cups and a team sheet's lines.
PLAIN_CAPITALS = {"II", "III", "IV", "VI", "VII", "FA", "MSWL", "TEAM", "SHEET", "END", "OF", "API"}


def test_each_chapter_spells_out_every_abbreviation_where_it_first_uses_it(client, game):
    known = client.get(reverse("public:abbreviations", args=[game.rules])).json()["abbreviations"]
    names = {each["short"]: each["name"].lower() for each in known}
    for chapter in chapters_of(game):
        html = Page(client.get(chapter.url)).html
        text = words(html.partition("</h1>")[2].partition('<nav class="turn"')[0])
        assert set(re.findall(r"\b([A-Z]{2,4})s?\b", text)) - PLAIN_CAPITALS <= names.keys()
        for short, name in names.items():
            if first := re.search(rf"\b{short}s?\b", text):
                around = text[max(first.start() - 40, 0) : first.end() + 40]
                assert name in around.lower(), f"{short} in {chapter.key}"


@pytest.mark.django_db
def test_an_unknown_rule_set_has_no_abbreviations(client):
    assert client.get(reverse("public:abbreviations", args=["cricket"])).status_code == 404


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_guide_follows_the_stored_settings_and_lists_the_changes(client, game):
    assert "You keep 18 to 30 players" in words(read(client, game))
    season = game.seasons.get()
    season.settings["squad"]["most_players"] = 27
    season.save()
    game.next_settings = deepcopy(season.settings)
    game.next_settings["match"]["save_base"] = 42.5
    game.save()
    text = words(read(client, game))
    assert "You keep 18 to 27 players" in text
    assert "Setting Standard Here Squads, Most players in a squad 30 27" in text
    assert "Setting Now Then Shots, The Gk saves: base chance (%) 40 42.5" in text
    assert "saves it 40% of the time" in text


def raised(value):
    """The setting with one number in it made larger."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, dict):
        key = next(key for key in value if raised(value[key]) != value[key])
        return value | {key: raised(value[key])}
    if isinstance(value, list):
        index = max((i for i, item in enumerate(value) if raised(item) != item), default=0)
        return [*value[:index], raised(value[index]), *value[index + 1 :]]
    return value + 1 if isinstance(value, int | float) else value


def test_every_setting_changes_what_the_chapters_say(rules):
    game = Game(rules=rules, slug=rules)
    state = game.rulebook.new_game(Size(divisions=4, clubs=4), "1")
    standard = to_data(with_every_switch_on(state.settings))
    own = [each.template for each in chapters_of(game) if each.key not in SHARED_CHAPTERS]

    def chapters(settings):
        changed = replace(state, settings=from_data(game.rulebook.Settings, settings))
        context = guide_context(game, changed) | {"game": game}
        return [render_to_string(template, context) for template in own]

    usual = chapters(standard)
    unprinted = {
        f"{group}.{name}"
        for group, values in standard.items()
        for name, value in values.items()
        if chapters(standard | {group: values | {name: raised(value)}}) == usual
    }
    assert unprinted == NOT_PRINTED[rules]


@pytest.mark.django_db
def test_a_full_mswl_game_has_the_rulebooks_calendar_and_examples(client):
    text = words(read(client, GameFactory(rules="mswl", size=mswl.FULL_SIZE)))
    for expected in (
        "3 League: rounds 3, 4 FA Cup: round 2 FA Shield: round 1 Auction 4",
        "6 League: rounds 9, 10 FA Cup: quarter-final replay FA Shield: quarter-final "
        "Youth Cup: round 1 Auction 7",
        "9 League: rounds 15, 16 Alan Parr Cup: final Youth Cup: semi-final 10",
        "Division 1 10 – 3 Division 2 10 3 3 Division 3 10 3 –",
        "7 20.25% 3.375% 4.25% 0.7",
        "APP 10% 4 5 6 7",
        "Defence 38 33 Midfield 30 37 Forwards 40 22",
        "Attacks from defence 4 0 Attacks from midfield 0 4 Attacks from forwards 7 0",
        "III/10 fetches 320k",
    ):
        assert expected in text


@pytest.mark.django_db
def test_a_full_manager_game_has_the_rulebooks_tables(client):
    text = words(read(client, GameFactory(rules="manager", size=Size(divisions=3, clubs=12))))
    for expected in (
        "Division 2 12 3 + play-off 3 + play-off",
        "League Cup 36 6 16",
        "9 League: round 9 League Cup: final Auction 10 League: round 10 League: round 11",
        "21 Play-offs 22 Manager Cup: final",
        "After 1 1 2 3 4 4 5 6 6 7",
        "1st 9 2nd 10 3rd 10 4th 11",
        "EL a match 50 60 70 70",
        "Early Cross – 0.25 0.5 1.6 1 –",
        "draws 25,000 and pays 97k",
    ):
        assert expected in text


@pytest.mark.parametrize(("divisions", "clubs"), [(1, 4), (1, 7), (2, 4)])
def test_the_mswl_cup_rounds_in_the_guide_are_those_then_played(divisions, clubs):
    state = mswl.new_game(Size(divisions=divisions, clubs=clubs), "1")
    planned = {cup: planned_rounds(state, cup) for cup in CUP_NAMES}
    for session in range(10):
        state = mswl.resolve(state, Inputs(), str(session))
    for cup, rounds in planned.items():
        played = {(f.session, f.round) for f in state.fixtures_of(cup) if f.stage}
        assert {each for each in rounds if "replay" not in each[1]} <= played <= set(rounds)
