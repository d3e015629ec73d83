"""Choosing rules and explaining headings with `farpost newgame`."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from leagues.models import Game
from leagues.seasons import season_settings
from tests.old_league import old_league, save_workbook

SMALL = "--divisions=1", "--clubs=4"


def newgame(slug, *options):
    said = StringIO()
    call_command("newgame", slug, "--rules=mswl", *options, stdout=said)
    return Game.objects.get(slug=slug), said.getvalue()


def test_a_generated_game_copies_rules_and_then_sets_its_own(db):
    newgame("first", *SMALL, "--set=competitions.win_points=4")
    game, _ = newgame("next", *SMALL, "--copy-rules=first", "--set=competitions.draw_points=2")
    assert game.rulebook.match_points(season_settings(game)) == (4, 2)
    with pytest.raises(CommandError, match="can't be copied"):
        newgame("other", "--rules=manager", "--copy-rules=first")
    with pytest.raises(CommandError, match="--set: “points=2”"):
        newgame("other", "--set=points=2")
    with pytest.raises(CommandError, match="need --squads or --workbook"):
        newgame("other", "--session=3")


def test_a_heading_is_explained_and_set_wins_over_the_rules_sheet(db, tmp_path):
    sheets = old_league("mswl", divisions=1, size=4, season=3, session=2)
    sheets["Clubs"][0][2] = "Kitty"
    options = (
        f"--workbook={save_workbook(tmp_path / 'a.xlsx', sheets)}",
        "--season=3",
        "--session=2",
    )
    game, said = newgame("a", *options, "--means=Kitty=bank", "--set=competitions.win_points=5")
    assert "Kitty" not in said
    assert game.entries.filter(club__number=2, reason="Opening balance", amount=410).exists()
    assert season_settings(game).competitions.win_points == 5
    assert game.open_session.key == (3, 2)
