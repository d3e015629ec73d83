from dataclasses import replace

import pytest

from engine.mswl import rulebook
from engine.mswl.optional.rivals import draw_rivals, reward_rival
from engine.mswl.team.orders import Orders
from tests.engine.mswl.games import at, new, paid, problems, run, score, suggested, told
from tests.engine.switches import switch_on


def derby():
    game, club = at(2, "fa-cup")
    switch_on(game, "rivals")
    draw_rivals(game, "rivals")
    return game, club, game.fixtures_in(2)[0]


@pytest.mark.parametrize("size", [4, 5, 7, 10, 20])
def test_every_club_has_three_or_four_mutual_rivals_from_its_division(size):
    game = new(divisions=2, clubs=size)
    switch_on(game, "rivals")
    for seed in range(40):
        draw_rivals(game, str(seed))
        for club in game.clubs.values():
            assert len(club.rivals) in ((3, 4) if club.division else (0,))
            for rival in map(game.clubs.get, club.rivals):
                assert club.number in rival.rivals and rival.division == club.division


def test_after_an_undo_the_draw_gets_new_dice_only_if_its_rules_changed():
    game = new()
    switch_on(game, "rivals")
    with game.in_run([]) as undone:
        draw_rivals(undone, "old")
    with game.in_run([undone.rolls.made]) as same:
        draw_rivals(same, "new")
    switch_on(game, "rivals", fewest_rivals=1)
    with game.in_run([undone.rolls.made]) as changed:
        draw_rivals(changed, "new")
    assert same.rolls.changes == []
    assert changed.rolls.changes == [
        "The draw for rivals: new dice, because the number of rivals changed."
    ]


def test_a_small_division_finds_the_rest_in_another():
    game = new(divisions=2, clubs=4)
    switch_on(game, "rivals", fewest_rivals=4, most_rivals=5)
    draw_rivals(game, "rivals")
    for club in game.league_clubs:
        near = [game.clubs[number].division == club.division for number in club.rivals]
        assert sorted(near) == [False, True, True, True]


def test_too_little_hardness_is_refused_and_then_made_up_at_the_deadline():
    game, _, fixture = derby()
    lineup = suggested(game).lineups[fixture.number]
    assert sum(lineup.hardness.values()) == 3
    soft = Orders(lineups={fixture.number: replace(lineup, hardness={"Gk": 2})})
    assert "at least 3 hardness" in problems(game, soft)[f"lineups.{fixture.number}.hardness"]
    after = run(game, soft)
    report = after.journal.played[0].report
    assert report.home.hardness == {"Gk": 2, "Fw": 1}
    assert report.away.hardness_level == 3  # The caretaker's side.
    assert "raised to 3" in told(after, "Changes to your orders")[0]
    assert "rivals" in report.incidents[0].text
    assert told(after, "Changes to your orders", club=2) == []
    assert any("against a rival" in entry.reason for entry in after.journal.entries)


@pytest.mark.parametrize(
    ("goals", "lines"), [(2, [("Win", 3)]), (1, [("Draw", 1)]), (0, [])], ids=str
)
def test_a_win_earns_three_gpps_and_a_draw_one(goals, lines):
    game, _, _ = derby()
    game = game.copy()
    score(fixture := game.fixtures_in(2)[0], goals, 1)
    reward_rival(game, game.clubs[1], fixture)
    rival = game.clubs[2].name
    assert paid(game, currency="GPP") == [(f"{w} against a rival, {rival}", n) for w, n in lines]


def test_the_rule_can_be_switched_on_and_off_between_seasons():
    game, _ = at(13)
    off = game.settings
    switch_on(game, "rivals")
    on, game.settings = game.settings, off
    game = run(game, next_settings=on)
    assert game.clubs[1].rivals == [2, 3, 4]
    assert game.clubs[4].name in told(game, "Rivals")[0]
    game.session = game.calendar[-1]
    assert run(game, next_settings=off).clubs[1].rivals == []


def test_the_audit_finds_a_one_sided_rivalry():
    game = new()
    game.clubs[1].rivals = [2]
    assert "is not mutual" in rulebook.audit(game)[0]
