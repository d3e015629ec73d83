"""A league brings its own names and trophies."""

import pytest
from django.core.management import CommandError
from django.urls import reverse

from auctions.state import load_state
from engine.competitions.records import OwnCup
from gamemaster.controls import advance, start
from gamemaster.rulings.competitions import add_cup, rename
from tests.gamemaster.moving_in.conftest import CLUBS

pytestmark = pytest.mark.one_database
HONOURS = [
    ["season", "title", "club"],
    [1, "The Founders Trophy", CLUBS[0]],
    [2, "Founders Trophy winners", CLUBS[1]],
    [2, "Division 1 champions", CLUBS[2]],
]


def test_a_cup_carries_on_a_trophy_from_the_honours_sheet(move_in, squads, gm, client):
    game = move_in("--season=3", squads=squads, honours=HONOURS)
    game.gms.add(gm)
    client.force_login(gm)
    start(game)
    form = client.get(reverse("admin:add_cup", args=[game.slug]))
    assert form.context["trophies"] == ["Founders Trophy"]
    terms = {"clubs": (1,), "places": {"division-1": 1}, "sessions": (1,)}
    cup = OwnCup(key="", name="Founders Trophy", first_season=3, **terms)
    add_cup(game, game.open_session.key, cup, "A tradition", gm)
    final = game.fixtures.get(competition__key="cup-founders-trophy")
    assert {club.name for club in final.clubs} == {CLUBS[0], CLUBS[2]}
    while game.open_session.number < 2:
        advance(game)
    rename(game, game.open_session.key, "cup-founders-trophy", "Old Jug", "A sponsor", gm)
    rolls = client.get(reverse("public:honours", args=[game.slug])).context["rolls"]
    (roll,) = (each for each in rolls if each[0].series == "old jug")
    assert [honour.season for honour in roll] == [3, 2, 1]


def test_a_typed_sheet_names_a_division_and_plans_a_cup(move_in, squads):
    sheet = [
        ["Name", "Rulebook name", "First season", "Qualifiers", "Sessions", "Venue", "Decider"],
        ["First Division", "division 1", "", "", "", "", ""],
        ["Charity Cup", "", 3, "2 From first division", 1, "Neutral final", "Penalties"],
    ]
    results = [["season", "competition", "home", "away", "score"]]
    results += [[1, name, *CLUBS[:2], "2-1"] for name in ("First Division", "Charity Cup")]
    game = move_in("--season=2", squads=squads, competitions=sheet, results=results)
    (cup,) = load_state(game).own_cups
    assert (cup.places, cup.venue, cup.decider) == ({"division-1": 2}, "neutral-final", "shootout")
    past = dict(game.competitions.filter(season=1).values_list("key", "name"))
    assert past == {"division-1": "First Division", cup.key: "Charity Cup"}


@pytest.mark.parametrize("rules", ["mswl"])
def test_every_bad_row_is_listed(move_in, squads):
    sheet = [
        ["name", "rulebook name", "clubs", "sessions", "first season"],
        ["Premier", "Division 9", "", "", ""],
        ["Vase", "", "Nowhere Town", "1", ""],
        ["Plate", "", "; ".join(CLUBS), "1", ""],
        ["Bowl", "", "; ".join(CLUBS), "soon", ""],
        ["Urn", "", "; ".join(CLUBS), '"1, 40"', ""],
    ]
    with pytest.raises(CommandError) as refusal:
        move_in(squads=squads, competitions=sheet)
    for words in ("Division 9", "Nowhere Town", "4 clubs need 2 sessions", "soon", "session 40"):
        assert words in str(refusal.value)
