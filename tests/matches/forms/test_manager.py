from dataclasses import replace

import pytest

from auctions.moves import changing
from clubs.seats import appoint
from engine.manager.match import Comment, TeamConditional
from engine.manager.season.friendlies import arrange_friendly
from engine.manager.season.settings import SeasonSettings
from engine.manager.team.orders import Instruction, Orders, Preseason
from matches.forms.manager.tactics import ranked
from matches.forms.rule_sets import read_form, write_form
from matches.odds import Chances
from tests.games import send, suggested
from tests.order_forms import Tab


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
    assert tab.errors == ["Choose the tactic to change to."]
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


def test_preseason_choices_sent_meanwhile_are_carried_over(game, django_user_model):
    club, other = game.clubs.all()[:2]
    appoint(club, django_user_model.objects.create_user("ann"))

    with changing(game) as state:
        arrange_friendly(state, club.number, other.number, 0)
    tab = Tab(club)
    assert "preseason page" in tab.html
    send(club, Orders(preseason=Preseason(cps=12)))
    orders = tab.send()
    assert (orders.preseason, len(orders.lineups)) == (Preseason(cps=12), 1)


def test_the_eight_tactics_are_compared(club, fixture):
    odds = Tab(club).press(f"tactics:{fixture.number}").response.context["odds"]
    assert len({tactic.chances for tactic in odds.tactics}) == 8


def test_tactics_that_the_sample_cannot_tell_apart_are_level():
    def winning(share):
        rest = {"goals_for": 1, "goals_against": 1, "margin": 0.04, "against": "last"}
        return Chances(win=share, draw=0, loss=1 - share, runs=500, **rest)

    # Near an even chance, two tactics must be 1.96 x sqrt(2 x 0.25 / 500) = 6.2 points apart.
    shares = {"a": 0.46, "b": 0.55, "c": 0.50, "d": 0.48}
    table = ranked({name: winning(share) for name, share in shares.items()}, SeasonSettings())
    assert [(each.name, each.rank) for each in table] == [("b", 1), ("c", 1), ("d", 3), ("a", 3)]


def test_tactics_are_compared_by_the_games_own_points_for_a_win(game, club, fixture):
    season = game.seasons.get()
    season.settings["season"]["win_points"] = 2
    season.save()
    best = Tab(club).press(f"tactics:{fixture.number}").response.context["odds"].tactics[0]
    assert best.points == 2 * best.chances.win + best.chances.draw
