import csv
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from auctions.listings import list_player
from auctions.state import load_state
from engine.problems import Refused
from engine.squad_changes import OUT_OF_THE_GAME
from gamemaster.audit import audit
from gamemaster.downloads import download
from gamemaster.rulings.corrections import add_player, correct_club, correct_player
from gamemaster.rulings.squads_sheet import correct_from_sheet, preview_sheet
from gamemaster.undo import later_changes, undo
from gamemaster.workbook import write_workbook
from tests.factories import ClubFactory
from tests.games import send, take_back_ruling
from tests.market import clear_the_way, offer, picked_in, play, spare
from tests.pages import page_url

pytestmark = pytest.mark.one_database
mswl = pytest.mark.parametrize("rules", ["mswl"])


def correct(game, gm, player, **values):
    correct_player(game, game.open_session.key, player.number, values, "A slip", gm)


def sheet_with_skill(game, player, skill):
    start = f"{player.name},{player.position},{game.rulebook.age_label(player.age)},"
    return download(game, "squads").replace(f"{start}{player.skill},", f"{start}{skill},").encode()


@mswl
def test_all_that_names_a_player_follows_his_move(client, game, gm):
    club, other = ClubFactory(game=game, number=1, manager=gm), ClubFactory(game=game, number=2)
    starter = picked_in(send(club))
    list_player(club, starter.number)
    offered = offer(club, other, {"players": (starter.number,)})
    correct(game, gm, starter, club=3)
    offered.refresh_from_db()
    assert (offered.status, game.listings.count()) == ("lapsed", 0)
    assert game.notices.filter(topic="Spoiled orders", club=1).exists()
    assert f"{club} is managed by {gm}, a GM" in game.log.first().text
    assert f"GM’s ruling from {club}" in client.get(starter.get_absolute_url()).text


def test_a_retirement_and_an_addition_are_taken_back_a_session_later(game, gm):
    clear_the_way(game)
    player = spare(game.clubs.get(number=1))
    correct(game, gm, player, club=OUT_OF_THE_GAME)
    cells = {"name": "Ted Tester", "position": player.position, "age": "2", "skill": "9"}
    add_player(game, game.open_session.key, 1, cells, "Left off the sheet", gm)
    play(game)
    take_back_ruling(game, 2)
    take_back_ruling(game, 1)
    back = game.players.get(pk=player.pk)
    assert (back.club_id, back.status, back.detail) == (player.club_id, "player", player.detail)
    assert game.players.get(name="Ted Tester").status == "gone"
    assert audit(game).faults == []


@mswl
def test_a_later_correction_of_the_same_figure_is_taken_back_first(game, gm):
    before, player = load_state(game), game.players.get(number=1)
    correct(game, gm, player, skill=15, name="Ted Tester")
    correct(game, gm, player, skill=16)
    correct_club(game, (1, 1), 1, {"name": "Fair Town", "nmrs": 2}, "Agreed", gm)
    with pytest.raises(Refused, match="Take that one back first"):
        take_back_ruling(game, 1)
    for number in (2, 1, 3):
        take_back_ruling(game, number)
    assert load_state(game) == before


@mswl
def test_an_undo_takes_back_a_move_but_keeps_a_clubs_new_name_and_its_ruling(game, gm):
    play(game)
    former, player = game.clubs.get(number=1).name, game.players.get(number=1)
    correct_club(game, (1, 2), 1, {"name": "Fair Town"}, "Agreed", gm)
    correct(game, gm, player, club=2)
    assert [line.split()[0] for line in later_changes(game)] == ["Moved"]
    undo(game, game.last_played.pk, gm)
    assert game.players.get(number=1).club_id == player.club_id
    take_back_ruling(game, game.rulings.get().number)
    assert game.clubs.get(number=1).name == former


def test_untouched_downloads_change_nothing_even_after_a_session(game):
    write_workbook(game, workbook := BytesIO())
    files = download(game, "squads").encode("utf-8-sig"), workbook.getvalue()
    play(game)
    for file in files:
        preview = preview_sheet(game, file)
        assert (preview.changes, preview.sheet.left_out) == ([], [])


@mswl
def test_a_sheet_is_saved_only_as_it_was_previewed(game, gm):
    player = game.players.get(number=1)
    stale = preview_sheet(game, sheet_with_skill(game, player, 15))
    assert game.players.get(number=1).skill == player.skill
    correct(game, gm, player, skill=14)
    with pytest.raises(Refused, match="changed since the preview"):
        correct_from_sheet(game, stale.session, stale.plan, "Tidying", gm)
    player.refresh_from_db()
    fresh = preview_sheet(game, sheet_with_skill(game, player, 15))
    assert correct_from_sheet(game, fresh.session, fresh.plan, "Tidying", gm) == 1
    assert game.players.get(number=1).skill == 15
    with pytest.raises(Refused, match="changed since the preview"):
        correct_from_sheet(game, fresh.session, fresh.plan, "Tidying", gm)


@mswl
def test_a_sheet_of_many_changes_is_whole_in_the_log_and_short_elsewhere(client, game, gm):
    client.force_login(gm)
    rows = list(csv.reader(download(game, "squads").splitlines()))
    for row in rows[1:]:
        row[1] += "son"
    csv.writer(text := StringIO()).writerows(rows)
    file, count = SimpleUploadedFile("squads.csv", text.getvalue().encode()), len(rows) - 1
    address = page_url("admin:correct_squads", game)
    form = client.post(address, {"file": file}).context["form"].initial
    assert len(form) == 3  # Django refuses a form of over 1,000 fields.
    page = client.post(address, form | {"reason": "Surnames"}, follow=True).text
    assert f"has changed {count} players" in page
    assert f"the other {count - 5} lines" in page
    assert game.notices.get(topic="Rulings").text.count("Corrected") == 5
    assert game.log.filter(text__contains="Surnames").get().text.count("Corrected") == count


@mswl
def test_a_sheet_needs_only_the_columns_that_change(game):
    player = game.players.get(number=1)
    sheet = f"Team;Player;SL\r\n{player.club};{player.name.upper()};15\r\n"
    [change] = preview_sheet(game, sheet.encode()).changes
    assert (change.number, change.values["skill"]) == (1, (player.skill, 15))
    with pytest.raises(Refused, match="Row 3: The position must be"):
        preview_sheet(game, f"{sheet}{player.club};Misspelt;9".encode())
