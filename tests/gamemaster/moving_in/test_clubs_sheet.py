"""Kits and managers in the clubs sheet."""

import pytest
from django.core.management import CommandError

from clubs.models import ListedManager
from engine.spreadsheets import Row, Sheet
from gamemaster.moving_in.kits import read_kit


@pytest.mark.parametrize(
    ("cells", "kit"),
    [
        ({"colours": "Red & White stripes"}, "Red shirts with white stripes, red shorts"),
        ({"colours": "Maroon/sky-blue/white"}, "Claret shirts with sky blue trim, white shorts"),
        ({"shirt": "#000080", "trim": "FFFF00"}, "Navy shirts with yellow trim, navy shorts"),
        ({"shirt": "#00f", "shorts": "#888"}, "Royal blue shirts with white trim, silver shorts"),
        ({"shirt": "white", "pattern": "Hooped"}, "White shirts with black hoops, white shorts"),
    ],
)
def test_colours_go_to_the_nearest_that_the_site_has(cells, kit):
    sheet = Sheet("clubs", {2: cells})
    assert str(read_kit(Row(sheet, 2), 1)) == kit
    assert not sheet.faults


def test_a_club_with_a_manager_waits_for_them(move_in, squads):
    clubs = [
        ["club", "manager", "email", "colours"],
        ["Ayr Café", "Ann Lee", "Ann <ann@example.org>", "green"],
        ["Bala Town", "Computer", "", ""],
        ["Cork’s Celtic", "Vacant", "", ""],
    ]
    game = move_in(squads=squads, clubs_file=clubs)
    ayr, bala, cork, other = game.clubs.exclude(division=0)
    assert [c.seat for c in (ayr, bala, cork, other)] == ["vacant", "computer"] * 2
    assert ayr.kit.shirt == "green"
    assert list(ListedManager.objects.values_list("club", "name", "email")) == [
        (ayr.pk, "Ann Lee", "ann@example.org")
    ]
    assert "ann@" not in game.said


@pytest.mark.parametrize("rules", ["mswl"])
def test_bad_rows_of_every_kind_of_sheet_are_listed_together(move_in, squads):
    squads[1][4] = "250"
    with pytest.raises(CommandError) as refusal:
        move_in(
            "--season=3",
            "--set=nonsense=1",
            squads=squads,
            clubs_file=[["club", "email", "kit"], ["Bala Town", "bob at home", "puce"]],
            results=[["season", "competition", "home", "away", "score"], [1, "Cup", "A", "B", "x"]],
            tables=[["season", "competition", "club", "points"], [1, "League", "A", "many"]],
            careers=[["name", "goals"], ["Tom", "lots"]],
            rules_file=[["setting", "value"], ["competitions.win_points", "two dozen"]],
        )
    lines = str(refusal.value).splitlines()
    files = [line.partition(": ")[0].rpartition("/")[2].removesuffix(".csv") for line in lines]
    assert files == ["--set", "squads", "clubs_file", "results", "tables", "careers", "rules_file"]
    assert "“puce”" in lines[2] and "“bob at home”" in lines[2]
