"""The move's form keeps its files between presses. tests/browser takes it by its buttons."""

from datetime import timedelta

import pytest
from django.utils import timezone

from gamemaster.moving_in.drafts import prune_drafts
from leagues.models import Game
from tests.factories import UserFactory
from tests.old_league import old_league, save_workbook
from tests.order_forms import FormFields

FORM = {"name": "Wessex", "rules": "mswl", "season": 3, "session": 2}


@pytest.fixture
def preview(client, gm, tmp_path):
    """The address that the form posts to, and its answer to a workbook."""
    client.force_login(gm)
    empty = client.get("/admin/move-in/")
    values, key = FormFields(empty.text).values, empty.context["form"].draft.key
    sheets = old_league("mswl", divisions=1, size=6, season=3, session=2)
    url = f"/admin/move-in/?draft={key}"
    with save_workbook(tmp_path / "wessex.xlsx", sheets).open("rb") as file:
        return url, client.post(url, values | FORM | {"workbook": file})


def create(client, url, page):
    return client.post(url, FormFields(page.text).values | {"create": ""})


def test_the_game_has_the_fixtures_of_its_preview_and_is_made_once(client, preview):
    url, page = preview
    shown = [(f.session, f.home, f.away) for f in page.context["preview"].state.fixtures]
    assert not Game.objects.exists()
    for _ in range(2):
        assert create(client, url, page).url == "/admin/games/wessex/"
    made = Game.objects.get().fixtures.filter(season=3)
    assert sorted(made.values_list("session", "home__number", "away__number")) == sorted(shown)


def test_the_console_folds_the_notes_of_the_move_away_and_counts_no_warning(client, preview):
    console = client.get(create(client, *preview).url)
    (alert,) = [each for each in console.context["alerts"] if "was invented" in str(each)]
    assert alert.level == "info" and len(alert.details) > 2
    assert f"<summary>{alert.text}</summary>" in console.text and "was invented" in console.text


def test_a_draft_is_its_authors_alone_and_is_soon_forgotten(client, preview, gm):
    url, page = preview
    assert "m0@example.org" in client.get(url).text
    client.force_login(UserFactory(is_staff=True))
    assert "Wessex" not in client.get(url).text
    client.force_login(gm)
    prune_drafts(timezone.now() + timedelta(days=3))
    assert "wessex.xlsx is no longer kept" in create(client, url, page).text
    assert not Game.objects.exists()
