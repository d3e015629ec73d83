from dataclasses import replace
from random import Random

import pytest

from auctions.moves import edit_state
from engine.manager.match import Comment, TeamConditional
from engine.manager.match.prospects import Prospects
from engine.manager.season.friendlies import arrange_friendly
from engine.manager.team.orders import Instruction, Lineup, Orders, Preseason
from engine.manager.team.starting import picked
from tests.factories import ClubFactory
from tests.games import send, suggested
from tests.order_forms import Tab
from tests.staffroom import MovePage
from web.desk.orders.conversion import read_form, write_form
from web.manager.orders.tactics import ranked


@pytest.fixture
def rules():
    return "manager"


def set_rows(tab, fixture, kind, *rows):
    for column in {column for row in rows for column in row} | {"test1", "minute1", "test2"}:
        tab.set(fixture, **{f"{kind}__{column}": [row.get(column, "") for row in rows]})
    return tab


def from_minute(minute, score="", **rest):
    return {"test1": "T>=", "minute1": minute, "test2": score, **rest}


def test_every_order_for_a_match_can_be_sent(club, rival, fixture):
    tab, number = Tab(club), fixture.number
    back, sub = tab.players(number, "DF")[0], tab.players(number, "bench")[1]
    targets = tuple(rival.players.filter(position="FW").values_list("number", flat=True)[:2])
    tab.set(number, tactic="B", home_bonus=10, coaching=["OTF", "", back])
    tab.set(number, **{f"aggression__{back}": "d", f"marks__{back}": list(targets)})
    tab.set(number, **{f"aggression__{sub}": "p", f"marks__{sub}": targets[0]})
    set_rows(tab, number, "team_conditionals", from_minute(" 60 ", "G<=-1", tactic="P"))
    set_rows(
        tab,
        number,
        "player_conditionals",
        from_minute(30, player=back, change="aggression:n"),
        {"test1": "G>=2", "player": back, "change": "plays:MF"},
        from_minute(70, player=back, change=f"on:{sub}"),
    )
    set_rows(tab, number, "comments", from_minute("", "G>=1", text="<i>Easy</i>"))
    lineup = tab.send().lineups[number]
    assert (lineup.tactic, lineup.home_bonus, lineup.coaching) == ("B", 10, ("OTF", back))
    places = {place.player: place for place in (*lineup.starters, *lineup.substitutes)}
    assert (places[back].aggression, places[back].marks) == ("d", targets)
    assert (places[sub].aggression, places[sub].marks) == ("p", targets[:1])
    assert lineup.team_conditionals == (TeamConditional(when="T>=60 G<=-1", tactic="P"),)
    assert lineup.player_conditionals == (
        Instruction(when="T>=30", player=back, aggression="n"),
        Instruction(when="G>=2", player=back, plays="MF"),
        Instruction(when="T>=70", player=back, on=sub, plays="DF"),
    )
    assert lineup.comments == (Comment(when="G>=1", text="<i>Easy</i>"),)
    assert "<i>" not in tab.html
    assert "From minute 60, if you are behind, play Press." in tab.open().html
    assert tab.send().lineups[number] == lineup


@pytest.mark.parametrize(
    ("typed", "from_menus"),
    [
        ("T>59 G<0", "T>=60 G<=-1"),
        ("g>0, t<80", "G>=1 T<=79"),
        ("T>=10 T<=20", "T>=10 T<=20"),
        ("G>0 G<3", "G>=1 G<=2"),
        ("T=45", "T=45"),
    ],
)
def test_the_menus_can_say_any_condition(game, club, fixture, typed, from_menus):
    orders = suggested(club)
    order = TeamConditional(when=typed, tactic="S")
    orders.lineups[fixture.number] = replace(
        orders.lineups[fixture.number], team_conditionals=(order,)
    )
    read, problems = read_form(game, write_form(game, orders))
    assert (read.lineups[fixture.number].team_conditionals[0].when, problems) == (from_menus, [])


def test_a_half_finished_conditional_is_refused_and_kept(club, fixture):
    tab = set_rows(Tab(club), fixture.number, "team_conditionals", from_minute(75)).press("send")
    assert tab.errors == ["Team conditional 1: Choose the tactic to change to."]
    assert tab.values[f"m{fixture.number}-team_conditionals-minute1"] == ["75", ""]
    assert tab.press("coach").values[f"m{fixture.number}-team_conditionals-minute1"] == ["75", ""]


def test_an_overridden_conditional_is_warned_of_until_it_is_moved(club, fixture):
    rows = from_minute(80, tactic="S"), from_minute(60, tactic="P")
    tab = set_rows(Tab(club), fixture.number, "team_conditionals", *rows).press("update")
    assert "the last one wins" in tab.html
    assert "the last one wins" not in tab.press(f"raise:{fixture.number}:team_conditionals:1").html
    lineup = (
        tab.press(f"remove:{fixture.number}:team_conditionals:0").send().lineups[fixture.number]
    )
    assert lineup.team_conditionals == (TeamConditional(when="T>=80", tactic="S"),)


def test_preseason_choices_sent_meanwhile_are_carried_over(game):
    club, other = game.clubs.all()[:2]
    club = ClubFactory(game=game, number=club.number, manager__username="ann")

    with edit_state(game) as state:
        arrange_friendly(state, club.number, other.number, 0)
    tab = Tab(club)
    assert "preseason page" in tab.html
    send(club, Orders(preseason=Preseason(cps=12)))
    orders = tab.send()
    assert (orders.preseason, len(orders.lineups)) == (Preseason(cps=12), 1)


@pytest.mark.parametrize("called_off", [False, True])
def test_saving_preseason_choices_is_no_conflict_for_a_draft(game, db, called_off):
    club, *others = game.clubs.all()[:3]
    club = ClubFactory(game=game, number=club.number, manager__username="ann")
    with edit_state(game) as state:
        for other in others:
            arrange_friendly(state, club.number, other.number, 0)
    tab = Tab(club)
    first, second = tab.send().lineups
    tab.open().set(first, tactic="S").press("update")
    if called_off:
        game.fixtures.filter(number=second).delete()
    MovePage(club, "preseason").send("preseason", cps=6)
    assert "Other orders" not in tab.open().html
    orders = tab.send()
    assert (orders.preseason.cps, orders.lineups[first].tactic) == (6, "S")


def test_the_eight_tactics_are_compared(club, fixture):
    odds = Tab(club).press(f"tactics:{fixture.number}").response.context["odds"]
    assert len({tactic.prospects for tactic in odds.comparison.tactics}) == 8


def test_tactics_that_the_sample_cannot_tell_apart_are_level():
    # Among eight, two tactics must be 3.03 x sqrt(2) x 0.03 = 0.129 points apart.
    points = {"a": 1.26, "b": 1.5, "c": 1.38, "d": 1.36}
    table = ranked({n: Prospects(win=0, loss=0, points=p, error=0.03) for n, p in points.items()})
    assert [(each.name, each.rank) for each in table] == [("b", 1), ("c", 1), ("d", 3), ("a", 3)]


def test_tactics_are_compared_by_the_games_own_points_for_a_win(game, club, fixture):
    season = game.seasons.get()
    season.settings["season"]["win_points"] = 2
    season.save()
    odds = Tab(club).press(f"tactics:{fixture.number}").response.context["odds"]
    best = odds.comparison.tactics[0].prospects
    assert best.points == pytest.approx(2 * best.win + (1 - best.win - best.loss))


def test_eight_equal_tactics_are_all_level_19_times_in_20():
    noise = Random(1)

    def all_level():
        draws = {n: noise.gauss(1.5, 0.03) for n in "abcdefgh"}
        results = {n: Prospects(win=0, loss=0, points=p, error=0.03) for n, p in draws.items()}
        return ranked(results)[-1].rank == 1

    assert sum(all_level() for _ in range(2000)) == pytest.approx(1900, abs=30)


@pytest.mark.parametrize("typed", ["60'", "60’", " 60 ", "60.", "60th", "60 mins", "060"])
def test_a_minute_is_read_as_people_type_it(club, fixture, typed):
    tab = set_rows(Tab(club), fixture.number, "team_conditionals", from_minute(typed, tactic="P"))
    assert tab.send().lineups[fixture.number].team_conditionals[0].when == "T>=60"


def test_the_lists_of_errors_and_warnings_name_the_conditional(club, fixture):
    rows = from_minute("60", tactic="P"), from_minute("200", tactic="S")
    tab = set_rows(Tab(club), fixture.number, "team_conditionals", *rows)
    assert "Team conditional 2: This condition is never true" in tab.press("review").html
    set_rows(tab, fixture.number, "team_conditionals", from_minute("45+2", tactic="P"))
    assert "Team conditional 1: Give the minute" in tab.press("send").html


def test_a_broken_formation_is_the_first_note_under_the_pitch(club, fixture):
    tab, number = Tab(club), fixture.number
    stays, *move = tab.players(number, "MF")
    tab.set(number, MF=stays, FW=tab.players(number, "FW") + move).press("update")
    (panel,) = [each for each in tab.response.context["panels"] if each.number == number]
    notes = panel.own["pitch_notes"]
    assert "at least 2 at MF" in notes[0].message
    assert panel.remark.title == "Picked for you."
    assert f'class="to-notes" href="#pitch-notes-{number}">{len(notes) + 1} notes' in tab.html


def test_picking_again_keeps_the_managers_conditionals_and_adds_relief_once(club, fixture):
    with edit_state(club.game) as state:
        own = state.clubs[club.number]
        star = max(own.players, key=lambda player: player.skill)
        star.skill, star.endurance = 28, 56
    match = next(each for each in state.fixtures if each.number == fixture.number)
    his = Instruction(when="G<0", player=star.number, aggression="d")
    lineup = Lineup(player_conditionals=(his,))
    for _ in range(2):
        lineup = picked(state, club.number, match, Orders(lineups={fixture.number: lineup}))
        first, relief = lineup.player_conditionals
        assert (first, relief.when, relief.player) == (his, "T>=84", star.number)


@pytest.mark.parametrize("kind", ["team_conditionals", "player_conditionals", "comments"])
def test_a_condition_that_no_menu_offers_is_an_error_on_its_row(club, fixture, kind):
    tab = set_rows(Tab(club), fixture.number, kind, {"test1": "G?", "test2": "nonsense"})
    orders, problems = read_form(club.game, tab.values, None)
    rows = {problem.field for problem in problems if "compares T" in problem.message}
    assert rows == {f"lineups.{fixture.number}.{kind}.0"}
    assert write_form(club.game, orders)[f"m{fixture.number}-{kind}-minute1"] == ["1"]
