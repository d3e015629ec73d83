import re

import pytest

from auctions.moves import edit_state
from engine.mswl.team.staff import convert
from gamemaster.audit import audit
from gamemaster.controls import advance

mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])


def test_a_correction_changes_only_what_was_edited_and_gives_its_reason(console, game):
    before = game.players.get(number=1)
    assert before.name in console.client.get(console.url("corrections"), {"club": 1}).text
    console.submit("correct_player", 1, skill=12, name="Ted  Tester", reason="Typed in wrongly")
    after = game.players.get(number=1)
    assert (after.skill, after.name, after.detail) == (12, "Ted Tester", before.detail)
    changes = f"from {before.skill} to 12; his name from {before.name} to Ted Tester."
    assert f"{changes} Reason: Typed in wrongly" in game.log.first().text
    assert audit(game).faults == []


@pytest.mark.parametrize(
    ("edits", "error"),
    [
        ({"skill": 999}, "must be from"),
        ({"ban": -1}, "must be from 0 to 30"),
        ({"skill": 12, "reason": ""}, "required"),
        ({"skill": 12, "session": 99}, "nothing was changed. Open the page again"),
        (
            {"skill": 12, "name": "\N{RIGHT-TO-LEFT OVERRIDE}ab"},
            "can&#x27;t be printed|needs letters",
        ),
        ({}, "changed nothing"),
    ],
)
def test_a_bad_correction_changes_nothing(console, game, edits, error):
    before = list(game.players.values())
    assert re.search(error, console.submit("correct_player", 1, **{"reason": "Because"} | edits))
    assert list(game.players.values()) == before


def test_two_players_of_a_club_cannot_be_given_one_name(console, game):
    taken = game.players.get(number=2).name.upper()
    assert "already a player" in console.submit("correct_player", 1, name=taken, reason="x")


@mswl
def test_a_player_can_be_given_the_name_of_one_at_another_club(console, game):
    name = game.clubs.get(number=2).players.first().name
    console.submit("correct_player", 1, name=name, reason="A slip of the pen")
    assert game.players.filter(name=name).count() == 2


@pytest.mark.parametrize("name", ["Borough of " * 5 + "Wick", "1860"])
def test_a_name_that_moved_in_stops_no_other_correction(console, game, name):
    game.clubs.filter(number=1).update(name=name, stadium=name)
    console.submit("correct_club", 1, nickname="The Wicks", nmrs=1, reason="Agreed")
    club = game.clubs.get(number=1)
    assert (club.name, club.nickname) == (name, "The Wicks")


@mswl
@pytest.mark.parametrize("typed", ["akesson", "åkesson", "ÅKESSON nils"])
def test_the_search_for_a_player_ignores_accents(console, game, typed):
    game.players.filter(number=1).update(name="Nils Åkesson")
    assert "Nils Åkesson" in console.client.get(console.url("corrections"), {"name": typed}).text


@mswl
def test_figures_in_range_that_break_a_rule_together_are_refused(console):
    # Player 1 is of age II, when coaching adds at most 3 levels in a season.
    assert "would break the rules" in console.submit("correct_player", 1, coached=5, reason="x")


@manager
def test_the_gm_hands_a_name_back_and_gives_or_takes_an_ability(console, game):
    console.submit("correct_player", 1, name="rename", ability="athletic", reason="Bad taste")
    player = game.players.get(number=1)
    assert (player.name, player.detail["ability"]) == ("Rename 1", "athletic")
    console.submit("correct_player", 1, ability="None", reason="A slip")
    assert game.players.get(number=1).detail["ability"] is None


def test_a_clubs_name_and_nmrs_can_be_corrected_but_not_its_money(console, game):
    balances, former = list(game.accounts.values()), game.clubs.get(number=1).name
    console.submit("correct_club", 1, name="Fair Town", nmrs=2, cash=9999, reason="Agreed")
    assert game.clubs.get(number=1).name == "Fair Town"
    assert (
        f"its name from {former} to Fair Town; NMRs this season from 0 to 2"
        in game.log.first().text
    )
    assert list(game.accounts.values()) == balances


@mswl
def test_a_non_league_squad_is_prepared_until_session_one_is_played(console, game):
    club = game.clubs.filter(seat="non-league").first()
    kept, dropped = club.players.all()[:2]
    assert "must be from 2 to 17" in console.submit(
        "mswl:prepare_non_league", **{f"{kept.number}-skill": 18}
    )
    edits = {f"{kept.number}-skill": 14, f"{dropped.number}-skill": ""}
    console.submit("mswl:prepare_non_league", **edits | {"new1-position": "Sw", "new1-skill": 13})
    squad = {player.number: player for player in club.players.all()}
    assert (len(squad), squad[kept.number].skill, dropped.number in squad) == (22, 14, False)
    assert (squad[max(squad)].position, squad[max(squad)].skill) == ("Sw", 13)
    advance(game)
    assert "only between aging" in console.get("mswl:prepare_non_league")
    assert console.client.get(console.url("manager:draw_referees")).status_code == 404


@manager
def test_referees_are_drawn_again_for_unplayed_matches_only(console, game, fixture):
    advance(game)
    played = game.fixtures.exclude(home_goals=None).values_list("referee")
    unplayed = game.fixtures.filter(home_goals=None).values_list("referee")
    before = list(played.all()), list(unplayed.all())
    console.submit("manager:draw_referees")
    assert list(played.all()) == before[0] and list(unplayed.all()) != before[1]


@mswl
def test_a_backroom_boys_name_role_and_age_can_be_corrected(console, game):
    with edit_state(game) as state:
        state.clubs[1].player(1).age = 5
        convert(state, state.clubs[1], 1, "Coach")
    listed = console.client.get(console.url("corrections"), {"club": 1}).text
    assert console.url("correct_player", 1) in listed
    assert "valid choice" in console.submit("correct_player", 1, position="Fw", reason="x")
    console.submit("correct_player", 1, name="Ted Tester", position="Physio", age=2, reason="x")
    member = game.players.get(number=1, status="staff")
    assert (member.name, member.position, member.age) == ("Ted Tester", "Physio", 2)
    assert "Role from Coach to Physio; Age from I to II" in game.log.first().text
    assert audit(game).faults == []
