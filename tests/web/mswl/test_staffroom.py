import pytest
from django.urls import reverse

from auctions.listings import list_player
from auctions.moves import edit_state
from auctions.state import load_state
from engine.mswl.clubs import APP, SBY
from gamemaster.controls import advance
from tests.games import send, suggested
from tests.staffroom import MovePage, editing, engine_club
from web.mswl.staffroom import desk_chores


@pytest.fixture
def rules():
    return "mswl"


def make(club, index=0, **facts):
    with editing(club) as own:
        vars(own.players[index]).update(facts)
    return own.players[index]


def test_a_seniors_row_has_his_fitness_discipline_coaching_value_and_future(club):
    facts = {"position": "Mf", "age": 1, "skill": 9, "fitness": -3, "dps": 14, "ban": 1}
    player = make(club, coached=2, **facts)
    # (7 - 1) x (9 - 2) x 10k, and a I/9 ages to a II/7.
    expected = f"{player.name} Banned for 1 Not fit Mf I 9 -3 6 14 2 /5 420k II/7 Sell List"
    assert MovePage(club).row(player.name) == expected


def test_an_apprentice_short_of_the_grade_is_shown_to_leave(club):
    player = make(club, age=APP, skill=3, progress=1)
    page = MovePage(club)
    assert "85k Leaves" in page.row(player.name)  # 7 x 1 x 10k + 15k.
    assert f"{player.name} APP/3 {player.position} 1 of 4 7 more" in page.text


@pytest.mark.parametrize(("age", "label"), [(SBY, "SBY"), (APP, "APP")])
def test_a_youth_is_discovered_at_skill_2_and_fitness_2(club, age, label):
    page = MovePage(club).send("discover", age=age, position="Sw")
    youth = engine_club(club).players[-1]
    assert (youth.age, youth.position, youth.skill, youth.fitness) == (age, "Sw", 2, 2)
    assert f"You discovered {youth.name} ({label}/2 Sw)." in page.text


def test_five_schoolboys_last_season_leave_one_apprentice(club):
    with editing(club) as own:
        own.schoolboys_found_last_season, own.schoolboys_found, own.apprentices_found = 5, 0, 0
    page = MovePage(club)
    assert "6 schoolboys and 1 apprentice ." in page.text
    page.send("discover", age=APP, position="Df").send("discover", age=APP, position="Mf")
    assert "has used its quota of apprentices" in page.text
    assert page.form("discover")["position"] == "Mf"
    assert engine_club(club).apprentices_found == 1


def test_a_full_squad_is_told_why_it_cannot_discover(club):
    with edit_state(club.game) as state:
        own = state.clubs[club.number]
        while len(own.players) < 30:
            own.sign(state.new_player("Df", 1, 5))
    page = MovePage(club)
    assert page.form("discover") is None
    assert "may have at most 30" in page.text


def test_a_player_of_age_five_becomes_a_backroom_boy_once(club):
    assert MovePage(club).form("convert") is None
    player = make(club, age=5)
    page = MovePage(club)
    form = page.form("convert") | {"player": player.number, "role": "Physio"}
    for _ in range(2):
        assert f"{player.name} is now your Physio." in page.post(form).text
    assert [(each.name, each.position, each.age) for each in engine_club(club).staff] == [
        (player.name, "Physio", 1)
    ]
    assert f"{player.name} age I, 160k" in page.text


def test_only_ones_own_players_of_age_five_can_be_converted(club, rival):
    make(club, age=5)
    young, theirs = make(club, 1, age=4), make(rival, age=5)
    page = MovePage(club)
    assert "of age V or more" in page.send("convert", player=young.number, role="Coach").text
    assert "is not at" in page.send("convert", player=theirs.number).text
    assert page.form("convert")["role"] == "Coach"
    assert not engine_club(club).staff


def test_a_conversion_that_spoils_sent_orders_says_so_at_once(club):
    orders = suggested(club)
    send(club, orders)
    picked = next(iter(next(iter(orders.lineups.values())).players))
    with editing(club) as own:
        own.player(picked).age = 6
    page = MovePage(club).send("convert", player=picked, role="Coach")
    assert "no longer stand as sent" in page.text


def test_a_backroom_boy_is_taken_off_the_transfer_list(club):
    with editing(club) as own:
        veteran = own.players[0]
        veteran.age = 6
    list_player(club, veteran.number, 500)
    MovePage(club).send("convert", player=veteran.number, role="Coach")
    assert not club.listings.exists()


def test_an_nmr_is_shown_with_its_cost_and_the_slots(club):
    with editing(club) as own:
        own.nmrs = 1
    text = MovePage(club).text
    assert "1 NMR this season, which will cost 1 of next season’s GPPs" in text
    assert "5 Youth Coach slots" in text


def test_the_end_of_the_season_closes_sales_and_then_roster_moves(club):
    while club.game.open_session.number < 10:
        advance(club.game)
    veteran = make(club, age=5, skill=6)
    page = MovePage(club)
    assert "Sell" not in page.row(veteran.name)
    assert page.form("discover") and page.form("convert")
    [text] = [chore.text for chore in desk_chores(club, load_state(club.game))]
    assert text == f"Last chance to make {veteran.name} a backroom boy."
    advance(club.game)
    assert page.open().text.count("Roster moves are closed") == 2
    assert not page.form("discover") and not page.form("convert")


@pytest.mark.parametrize("name", ["preseason", "friendlies"])
def test_there_is_no_preseason_and_there_are_no_friendlies(client, club, name):
    client.force_login(club.manager)
    assert client.get(reverse(f"manager:{name}", args=[club.game.slug])).status_code == 404
