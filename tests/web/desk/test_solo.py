import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from auctions.state import load_state
from engine.manager.team.assistants_choices import completed_choices
from engine.manager.team.orders import Preseason
from engine.mswl.match import AREAS
from engine.problems import Refused
from gamemaster import seats, tasks
from gamemaster.controls import advance, start
from gamemaster.solo.board import reviews
from gamemaster.solo.games import delete_solo_game
from leagues.models import Game
from leagues.tokens import make_token
from tests.copies import copy_by_archive
from tests.factories import UserFactory
from tests.games import undo_last
from tests.market import offer
from tests.order_forms import FormFields, Tab
from tests.pages import client_for, page_url, words
from tests.solo_games import fresh
from web.manager.orders.fields import BENCH, POSITIONS
from web.public.guide import chapters_of

mswl = pytest.mark.parametrize("rules", ["mswl"])


def own_club(game):
    return fresh(game).clubs.get(manager=game.solo_player)


@pytest.fixture
def player(solo):
    return client_for(solo.solo_player)


@pytest.fixture
def press(solo, player, worker):
    """Press Continue on the desk, and return the page that follows the wait."""

    def press(key=None):
        url = page_url("continue", solo, *(key or fresh(solo).open_session.key))
        waiting = player.post(url)["Location"]
        tasks.queue_solo_run()
        worker.drain()
        return player.get(waiting, follow=True)

    return press


def test_an_account_has_three_games_and_a_second_press_makes_no_other(start_solo):
    user = UserFactory()
    client, url = client_for(user), reverse("desk:play", args=["mswl"])
    page = client.get(url)
    chosen = FormFields(page.text).values | {"club": 2}
    assert client.post(url, chosen)["Location"] == client.post(url, chosen)["Location"]
    assert user.solo_games.count() == 1
    assert f"<span>{user.clubs.get().name}</span>" in page.text
    for draw in "12":
        last = start_solo(user=user, draw=draw * 16)
    fourth = chosen | {"draw": "3" * 16}
    assert "Delete one to start another" in client.post(url, fourth, follow=True).text
    client.post(page_url("delete_solo", last))
    assert not Game.objects.filter(pk=last.pk).exists()
    assert client.post(url, fourth)["Location"].endswith("/orders/")
    assert user.solo_games.count() == 3


@pytest.mark.parametrize("club", [0, 5, "x"])  # Club 5 is a non-league club.
def test_only_a_club_on_the_page_can_be_chosen(start_solo, club):
    url = reverse("desk:play", args=["mswl"])
    page = client_for(UserFactory()).post(url, {"draw": "0" * 16, "club": club}, follow=True)
    assert "Choose one of the clubs" in page.text
    assert not Game.objects.exists()


@mswl
def test_continue_plays_one_session_however_often_it_is_pressed(solo, press, worker):
    first, second = Tab(own_club(solo)), Tab(own_club(solo))
    for tab in (first, first, second):
        assert "Playing session 1" in tab.post("send").text
        tasks.queue_solo_run()
    worker.drain()
    for late in (first.post("send"), second.post("send"), press((1, 1))):
        assert late.resolver_match.view_name == "public:replay"
    press((1, 3))
    assert fresh(solo).turn == 1
    assert fresh(solo).open_session.deadline is None


@mswl
def test_the_desks_continue_sends_the_draft_and_stops_at_one_with_errors(solo, press):
    club, tab = own_club(solo), Tab(own_club(solo))
    match = tab.values["match"][0]
    keeper = tab.players(match, "Gk")
    tab.set(match, Gk="").press("update")
    assert "need a look" in press().text
    assert fresh(solo).turn == 0
    tab.open().set(match, Gk=keeper, **{f"gpp__{area}": int(area == "Mf") for area in AREAS}).press(
        "update"
    )
    press()
    assert club.orders.get().data["lineups"][match]["gpp"] == {"Mf": 1}


def test_the_guide_has_nothing_on_absence_or_on_hours_before_a_deadline(solo, player):
    chapters = chapters_of(solo)
    assert not {"absence", "this-game"} & {each.key for each in chapters}
    start, market = (
        player.get(each.url).text for each in chapters if each.key in ("start", "market")
    )
    assert "Playing alone" in start and "guide/absence" not in start and "NMR" not in start
    assert "hours before" not in market


@mswl
def test_the_computer_picks_afresh_until_a_side_is_changed(solo, press):
    press()
    tab = Tab(own_club(solo))
    assert "Picked for you" in tab.html
    match = tab.values["match"][0]
    tab.set(match, Df=tab.players(match, "Fw"), Fw=tab.players(match, "Df")).press("update")
    press()
    assert fresh(solo).turn == 2
    tab = Tab(own_club(solo))
    assert "Picked for you" not in tab.html
    for match in tab.values["match"]:
        tab.press(f"pick:{match}")
    press()
    assert "Picked for you" in Tab(own_club(solo)).html


@pytest.mark.parametrize("rules", ["manager"])
def test_the_preseason_is_filled_in_and_continue_leads_to_the_first_side(solo, player, worker):
    url, state = page_url("preseason", solo), load_state(solo)
    advised = completed_choices(state, state.clubs[1], Preseason())
    values = FormFields(player.get(url).text).values
    assert (values["cps"], values["captain"]) == ([str(advised.cps)], [str(advised.captain)])
    player.post(url, values | {"continue": ""})
    tasks.queue_solo_run()
    worker.drain()
    again = player.post(url, values | {"continue": ""}, follow=True)
    assert again.request["PATH_INFO"] == page_url("orders", solo, 1, 1)
    assert fresh(solo).turn == 1


@pytest.mark.parametrize("rules", ["manager"])
def test_coaching_is_filled_in_and_goes_with_a_player_who_is_left_out(solo, press):
    press()
    tab = Tab(own_club(solo))
    match = tab.values["match"][0]
    pupil = next(slot for slot in tab.values[f"m{match}-coaching"] if slot.isdigit())
    for line in (*POSITIONS, BENCH):
        tab.set(match, **{line: [n for n in tab.players(match, line) if n != int(pupil)]})
    tab.press("update")
    assert pupil not in tab.values[f"m{match}-coaching"]
    assert not any("coached" in error for error in tab.errors)


@pytest.mark.slow
def test_a_season_has_hints_at_first_a_verdict_at_last_and_no_mail(solo, player, press):
    hinted, judged = [], []
    while (game := fresh(solo)).open_session.season == 1:
        desk = words(player.get(page_url("desk", solo)).text)
        assert "Finish in the top 2." in desk and "deadline" not in desk.lower()
        hinted.append("Hint." in desk)
        judged.append(("The board is " in desk) == load_state(game).session.follows_last_match)
        press()
        assert fresh(solo).turn == game.turn + 1
    assert hinted[:4] == [True] * 4 and not any(hinted[4:]) and all(judged)
    assert [review.verdict is None for review in reviews(game)] == [True, False]
    assert not game.mail.exists() and not game.notices.filter(topic="NMR").exists()
    assert game.rulebook.audit(load_state(game)) == []
    delete_solo_game(game, game.solo_player)
    assert not Game.objects.exists()


@mswl
def test_a_receipt_names_no_deadline(solo, player):
    tab = Tab(own_club(solo))
    tab.post("send")  # No worker runs, so the session stays open.
    page = player.get(page_url("receipt", solo, 1, 1, own_club(solo), 1))
    assert "unless another is sent before the session is played." in words(page.text)
    assert "deadline" not in words(page.text).lower()


@mswl
def test_a_lopsided_trade_is_made_at_once(solo):
    club = own_club(solo)
    assert offer(club, club.game.clubs.get(number=2), {"cash": 400}, {}).status == "done"
    assert not solo.log.filter(text__contains="lopsided").exists()


@mswl
def test_nobody_else_finds_it_not_even_the_owner(solo, game):
    owner, name = UserFactory(owner=True), own_club(solo).name
    client = Client(headers={"Authorization": f"Bearer {make_token(game, owner, 'Bot')}"})
    client.force_login(owner)
    account = f"/admin/auth/user/{solo.solo_player_id}/change/"
    for url in ("/", "/api/v1/games/", "/admin/", "/admin/auth/user/", account, "/admin/new-game/"):
        page = client.get(url)
        assert page.status_code == 200 and name not in page.text and solo.slug not in page.text
    for route in ("game", "feed", "admin:adopt", "delete_solo", "invite_friends"):
        assert client.post(page_url(route, solo)).status_code == 403
    assert client.get(f"/api/v1/games/{solo.slug}/").status_code == 401


@mswl
def test_its_player_cannot_resign(solo):
    with pytest.raises(Refused, match="Delete it instead"):
        seats.resign(own_club(solo), solo.solo_player, "Bored", timezone.now())


@mswl
def test_only_a_gms_account_can_make_it_an_ordinary_game(solo, player, press):
    press()
    user, url = solo.solo_player, page_url("invite_friends", solo)
    assert "Ask the site’s owner" in player.post(url, {"name": "Pals"}).text
    user.is_staff = True
    user.save()
    assert fresh(solo).is_solo and player.get(page_url("admin:console", solo)).status_code == 404
    assert "Make a link" in player.post(url, {"name": "Pals"}, follow=True).text
    game = fresh(solo)
    assert (game.name, game.is_solo, game.private, game.gms.get()) == ("Pals", False, True, user)
    press()
    player.post(page_url("delete_solo", solo))
    assert fresh(solo).turn == 1
    assert player.get(page_url("admin:console", solo)).status_code == 200
    undo_last(game)
    start(game)
    assert game.open_session.deadline > timezone.now()


@mswl
def test_the_commands_advance_and_export_it(solo):
    advance(solo)
    assert (solo.turn, solo.open_session.deadline) == (1, None)
    assert not copy_by_archive(solo).is_solo
