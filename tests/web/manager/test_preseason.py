import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from auctions.moves import SPOILED
from auctions.releases import let_go
from auctions.state import load_state
from engine.inputs import Size
from engine.manager.team.orders import Orders, Preseason
from engine.problems import Refused
from gamemaster.controls import advance
from tests.factories import ClubFactory, GameFactory
from tests.games import play_season, send, suggested
from tests.order_forms import Tab
from tests.pages import page_url, words
from tests.staffroom import MovePage, editing, engine_club
from web.manager.moves import preseason_orders


@pytest.fixture
def rules():
    return "manager"


@pytest.fixture
def club(game):
    club = ClubFactory(game=game, number=1, manager__username="ann")
    with editing(club) as own:
        own.balances["k"] = 2500
    return club


@pytest.fixture
def tab(club):
    return MovePage(club, "preseason")


def aged(club, age, position):
    return next(p for p in engine_club(club).players if (p.age, p.position) == (age, position))


def saved(club):
    return preseason_orders(club, club.game.open_session.season)[0]


def test_cps_are_offered_at_their_price_as_far_as_the_bank_goes(tab):
    assert "50 CPs for 2,000k, 500k left" in tab.text
    assert "55 CPs for 2,500k, 0k left" in tab.text
    assert "56 CPs" not in tab.text


def test_the_desk_asks_for_the_choices_until_some_are_sent(club, tab):
    def badge():
        desk = tab.client.get(reverse("desk:desk", args=[club.game.slug]))
        return next(chore.badge for chore in desk.context["chores"] if chore.title == "Preseason")

    assert badge() == "To do"
    tab.send("preseason", cps=6)
    assert badge() == "Sent"


def test_cps_that_robin_hood_would_take_are_marked(club):
    with editing(club) as own:
        own.balances["CP"] = 30
    assert "42 CPs for 1,680k, 820k left, 2 lost over the cap" in MovePage(club, "preseason").text


def test_choices_are_sealed_until_the_deadline_and_then_carried_out(club):
    with editing(club) as own:
        veteran = own.players[0]
        veteran.age, veteran.skill = 9, 12
    captain, playmaker, before = aged(club, 6, "MF"), aged(club, 4, "MF"), engine_club(club)
    tab = MovePage(club, "preseason").send(
        "preseason",
        cps=20,
        captain=captain.number,
        rival_0=3,
        ability="anchorman",
        ability_player=playmaker.number,
        swansong=veteran.number,
    )
    assert tab.text.count("Your choice") == 5
    assert tab.form("preseason")["cps"] == "20"
    assert engine_club(club) == before
    advance(club.game)
    own = engine_club(club)
    assert (own.cash, own.balance("CP")) == (2500 - 800, 2 + 20)
    assert (own.captain, own.rivals) == (captain.number, [3])
    assert own.player(playmaker.number).ability == "anchorman"
    assert own.player(veteran.number).skill == 15


def test_the_assistant_does_what_the_page_said_he_would(club, tab):
    advance(club.game)
    state = load_state(club.game)
    own = state.clubs[club.number]
    [gifted] = [player for player in own.players if player.ability]
    assert f"CPs {own.balance('CP') - 2} CPs for {2500 - own.cash:,}k" in tab.text
    assert f"Captain {own.player(own.captain).name} (" in tab.text
    assert f"Rival {state.clubs[own.rivals[0]].name} Assistant" in tab.text
    assert f"Ability {gifted.ability.title()} for {gifted.name}" in tab.text


def test_buying_no_cps_is_a_choice_and_not_a_blank(club, tab):
    assert tab.send("preseason", cps=0).form("preseason")["cps"] == "0"
    advance(club.game)
    assert engine_club(club).cash == 2500


def test_a_refusal_keeps_everything_typed_and_saves_nothing(club, tab):
    forward, stadium = aged(club, 3, "FW"), engine_club(club).stadium
    typed = {
        "cps": "30",
        "ability": "wingback",
        "ability_player": str(forward.number),
        "stadium": "The Dump",
    }
    tab.send("preseason", **typed)
    assert "Wingback is for a player qualified at DF" in tab.text
    assert tab.form("preseason").items() >= typed.items()
    assert (saved(club).preseason, engine_club(club).stadium) == (Preseason(), stadium)
    tab.send("preseason", ability="chaser")
    assert (saved(club).preseason.cps, engine_club(club).stadium) == (30, "The Dump")


def test_a_club_cannot_be_its_own_rival(club, tab):
    tab.send("preseason", rival_0=club.number)
    assert "Rival A rival must be another club" in tab.text


def test_twelve_clubs_name_two_rivals_each(db):
    game = GameFactory(rules="manager", size=Size(divisions=2, clubs=6))
    club = ClubFactory(game=game, number=1, manager__username="ann")
    tab = MovePage(club, "preseason").send("preseason", rival_0=9, rival_1=9)
    assert "Rival 2 You have named" in tab.text
    assert "The Assistant Coach will name the rest" in tab.send("preseason", rival_0="").text
    tab.send("preseason", rival_1=12)
    assert saved(club).preseason.rivals == (9, 12)


def chore(tab, club, title):
    desk = tab.client.get(reverse("desk:desk", args=[club.game.slug]))
    return next(each for each in desk.context["chores"] if each.title == title)


@pytest.fixture
def lost_captain(club):
    """He was chosen as captain and picked for a friendly, and has then been released."""
    MovePage(club, "friendlies").send("challenge", opponent=2)
    orders = suggested(club)
    [lineup] = orders.lineups.values()
    captain = max(
        (engine_club(club).player(each.player) for each in lineup.starters), key=lambda p: p.age
    )
    send(club, replace(orders, preseason=Preseason(cps=7, captain=captain.number, rivals=(3,))))
    with editing(club) as own:
        own.sign(replace(captain, number=9000, name="Spare Man", skill=1))
    let_go(club, 1, 0, captain.number, arrived=timezone.now())
    return captain


def test_the_news_of_a_release_names_the_player_and_each_of_his_jobs(club, lost_captain):
    news = club.game.notices.get(topic=SPOILED).text
    assert news.startswith("Your orders for preseason no longer stand as sent.")
    assert f"{lost_captain.name} starts against {club.game.clubs.get(number=2)}, but" in news
    assert f"{lost_captain.name} is your choice as captain, but" in news


def test_the_choices_can_be_mended_before_the_line_up(club, lost_captain):
    tab = MovePage(club, "preseason")
    assert f"{lost_captain.name} is your choice as captain, but" in tab.text
    assert chore(tab, club, "Preseason").badge == "Look again"
    tab.send("preseason")
    assert saved(club).preseason == Preseason(cps=7, rivals=(3,))
    assert f"{lost_captain.name} starts against" in tab.text
    assert chore(tab, club, "Preseason").badge == "Sent"
    [lineup] = Tab(club).send().lineups.values()
    assert lost_captain.number not in lineup.players


def test_the_line_up_can_be_mended_before_the_choices(club, lost_captain):
    sent = Tab(club).send()
    [lineup] = sent.lineups.values()
    assert lost_captain.number not in lineup.players
    assert sent.preseason.cps == 7


def test_a_line_up_from_the_gm_leaves_only_the_captain_to_the_assistant(club, lost_captain, gm):
    form = Tab(club, gm).press("pick-all")
    assert "captain" not in words(form.html)
    form.send()
    advance(club.game)
    own = engine_club(club)
    assert (own.balance("CP"), own.rivals) == (2 + 7, [3])
    assert own.player(own.captain)
    told = club.game.notices.get(text__startswith="The Assistant Coach had to change")
    assert f"{lost_captain.name} is your choice as captain" in told.text


def test_a_line_up_sent_from_another_tab_is_no_conflict(club, tab):
    MovePage(club, "friendlies").send("challenge", opponent=2)
    lineups = Tab(club).send().lineups
    assert "Your preseason choices are saved" in tab.send("preseason", cps=5).text
    assert saved(club) == Orders(lineups=lineups, preseason=Preseason(cps=5))


def test_the_desk_names_a_friendly_that_is_off_and_finds_no_fault(club):
    friendlies = MovePage(club, "friendlies")
    friendlies.send("challenge", opponent=2).send("challenge", opponent=3)
    send(club)
    off = club.game.fixtures.get(number=friendlies.form("call_off")["number"]).name
    friendlies.send("call_off")
    desk = words(friendlies.client.get(reverse("desk:desk", args=[club.game.slug])).text)
    assert f"The friendly {off} in preseason has been called off" in desk
    assert chore(friendlies, club, "Line-ups").badge == "Sent"


def test_a_bosman_name_that_another_club_takes_is_no_longer_promised(club):
    other = ClubFactory(game=club.game, number=3, manager__username="bob")
    with editing(club) as own:
        own.last_place = 4
    tab = MovePage(club, "preseason").send(
        "preseason", bosman_position="WG", bosman_name="Tam Pike"
    )
    assert (
        "Tam Pike has joined" in MovePage(other).send("youth", position="FW", name="Tam Pike").text
    )
    taken = "Your Bosman pick needs another name. There is already a player called Tam Pike."
    assert taken in tab.open().text
    assert "Bosman pick A player for you to name in the Staffroom (1/13 WG)" in tab.text
    assert chore(tab, club, "Preseason").text == taken
    assert taken in club.game.notices.get(topic=SPOILED, club=club.number).text


def test_no_page_calls_the_preseason_session_0(club, lost_captain, tab):
    game, friendly = club.game, club.game.fixtures.get(session=0)
    starter = saved(club).lineups[friendly.number].players[0]
    pages = [
        page_url("desk:desk", game),
        page_url("public:match", game, friendly),
        page_url("desk:versions", game, 1, 0, club),
        page_url("public:competition", game, 1, "friendlies"),
        page_url("public:season_fixtures", game, 1) + f"?club={club.number}",
        page_url("manager:referee", game, friendly.referee),
        page_url("public:club", game, club),
        page_url("public:statement", game, club),
        page_url("public:transfers", game),
        page_url("public:player", game, lost_captain.number),
        page_url("public:player", game, starter),
        page_url("manager:friendlies", game),
    ]

    def text(page):
        html = tab.show(tab.client.get(page, follow=True)).html
        return words(re.sub("(?s)<svg.*?</svg>", "chart", html)).lower()  # Axes start at 0.

    def guilty():
        return [page for page in pages if "session 0" in text(page)]

    assert not guilty()
    advance(game)
    assert not guilty()


def test_a_double_click_saves_one_version(club, tab):
    form = tab.form("preseason") | {"cps": 10, "nickname": "The Pikes"}
    for _ in range(2):
        assert "Your preseason choices are saved" in tab.post(form).text
    assert club.orders.count() == 1
    assert club.game.notices.filter(topic="New names").count() == 1


def test_a_stale_tab_must_be_sent_twice_and_leaves_names_that_it_did_not_touch(club, tab):
    MovePage(club, "preseason").send("preseason", cps=10, stadium="The Dump")
    tab.send("preseason", cps=40)
    assert "Other orders have been sent" in tab.text
    assert saved(club).preseason.cps == 10
    tab.send("preseason")
    assert (saved(club).preseason.cps, engine_club(club).stadium) == (40, "The Dump")


def test_friendly_line_ups_are_kept_unless_the_match_is_off(club):
    friendlies = MovePage(club, "friendlies")
    friendlies.send("challenge", opponent=2).send("challenge", opponent=3)
    orders = replace(suggested(club), preseason=Preseason())
    send(club, orders)
    MovePage(club, "preseason").send("preseason", cps=5)
    assert len(orders.lineups) == 2
    assert saved(club).lineups == orders.lineups
    off = int(friendlies.form("call_off")["number"])
    friendlies.send("call_off")
    MovePage(club, "preseason").send("preseason", cps=6)
    del orders.lineups[off]
    assert saved(club) == replace(orders, preseason=Preseason(cps=6))


def test_the_bosman_pick_comes_in_the_second_season_and_needs_an_unused_name(club, tab):
    assert "bosman_name" not in tab.form("preseason")
    play_season(club.game)
    with editing(club) as own:
        own.last_place = 4  # Last of four.
    taken = load_state(club.game).clubs[2].players[0].name
    tab.open().send("preseason", bosman_position="WG", bosman_name=taken)
    assert "There is already a player called" in tab.text
    tab.send("preseason", bosman_name="Tam Pike")
    assert "Bosman pick Tam Pike (1/13 WG) Your choice" in tab.text
    advance(club.game)
    pick = engine_club(club).players[-1]
    assert (pick.name, pick.age, pick.skill, pick.position) == ("Tam Pike", 1, 13, "WG")


def test_the_stadium_and_nickname_change_at_once(club, tab):
    assert "can't be printed" in tab.send("preseason", nickname="Bell\a").text
    tab.send("preseason", stadium=" Pike   Park ", nickname="The Pikes")
    club.refresh_from_db()
    assert (club.stadium, club.nickname) == ("Pike Park", "The Pikes")


def test_an_odd_nickname_from_another_site_does_not_block_a_new_stadium(club):
    with editing(club) as own:
        own.nickname = "49"
    MovePage(club, "preseason").send("preseason", stadium="Pike Park")
    assert (engine_club(club).stadium, engine_club(club).nickname) == ("Pike Park", "49")


def test_choices_sent_after_the_preseason_are_not_saved(club, tab):
    advance(club.game)
    before = engine_club(club)
    assert "were not saved" in tab.send("preseason", cps=5, stadium="The Dump").text
    assert engine_club(club) == before
    assert not club.orders.exists()


def test_the_gm_sees_a_new_stadium_and_can_veto_it_alone(client, club, tab, gm):
    game, before = club.game, engine_club(club)
    named = timezone.now() - timedelta(days=200)
    club.tenures.update(named_at=named, renamed_at=named, former_names={"name": "Old Name"})
    tab.send("preseason", stadium="The Dump").send("preseason", stadium="The Tip")
    client.force_login(gm)
    console = client.get(reverse("admin:console", args=[game.slug])).text
    assert f"ann has chosen The Tip for {club}." in words(console)
    client.post(reverse("admin:veto_names", args=[game.slug, club.number]), {"reason": "Rude"})
    assert engine_club(club) == before
    assert not game.notices.filter(text__contains="The Tip").exists()
    assert club.tenures.get().named_at == named  # It allows no second naming of the club.


def test_an_ability_and_a_swansong_can_be_declined(club):
    with editing(club) as own:
        own.players[0].age = 9
    tab = MovePage(club, "preseason").send("preseason", ability="none", swansong=0)
    assert "Ability None this season Your choice Swansong Nobody Your choice" in tab.text
    assert tab.form("preseason").items() >= {"ability": "none", "swansong": "0"}.items()
    advance(club.game)
    assert not any(player.ability for player in engine_club(club).players)


@pytest.mark.parametrize(
    "choices",
    [
        Preseason(no_swansong=True, swansong=1),
        Preseason(no_ability=True, ability="passer", ability_player=1),
    ],
)
def test_orders_cannot_both_give_and_decline(club, choices):
    with pytest.raises(Refused, match="or decline it"):
        send(club, Orders(preseason=choices))
