import random
from dataclasses import replace
from functools import cache

import pytest

from engine.inputs import Inputs, Size
from engine.problems import Refused
from engine.results import rulings
from engine.results.consequences import apply_consequences
from engine.rulebooks import RULEBOOKS
from engine.season.calendar import Adjustment, Result

SIZES = {"mswl": Size(divisions=2, clubs=6), "manager": Size(divisions=2, clubs=6)}


@cache
def season(rules):
    """The state before each session of a first season."""
    rulebook = RULEBOOKS[rules]
    states = [rulebook.new_game(SIZES[rules], "1")]
    while (state := rulebook.resolve(states[-1], Inputs(), f"s{len(states)}")).season == 1:
        states.append(state)
    return states


class Desk:
    """Makes rulings on a copy of a state."""

    def __init__(self, rules, when=lambda game: True):
        self.rulebook = RULEBOOKS[rules]
        self.rules = self.rulebook.consequences
        self.game = next(filter(when, season(rules))).copy()

    def rule(self, change, losses=()):
        before = self.game
        game = before.copy()
        change(game)
        self.effects = apply_consequences(before, game, self.rules, losses)
        assert self.rulebook.audit(game) == []
        self.game = game

    def adjust(self, key, club, points):
        adjustment = Adjustment(club=club, points=points, reason="Late")
        self.rule(lambda game: rulings.adjust_points(game, key, adjustment))
        return lambda: self.rule(
            lambda game: rulings.withdraw_adjustment(game, key, adjustment), self.effects.losses
        )

    def award(self, match, winner):
        terms = {"winner": winner, "goals": 3, "reason": "Banned player"}
        self.rule(lambda game: rulings.award_match(game, self.rules, find(game, match), **terms))
        return lambda: self.rule(
            lambda game: rulings.withdraw_award(game, self.rules, find(game, match)),
            self.effects.losses,
        )

    def play(self):
        self.game = self.rulebook.resolve(self.game, Inputs(), "next")
        assert self.rulebook.audit(self.game) == []

    def rows(self, key, group=""):
        tables = self.rules.tables(self.game)
        return next(each.rows for each in tables if (each.competition, each.group) == (key, group))

    def clubs_to_play(self, key):
        return [club for f in self.game.fixtures_of(key) if not f.result for club in f.clubs]

    def prizes(self):
        entries = self.game.journal.entries
        return {e.club: e.amount - e.debt_change for e in entries if e.reason.startswith("Prize")}


def find(game, match):
    return next(each for each in game.fixtures if each.number == match.number)


def ties(game, key, round=None, *, played=True):
    found = (f for f in game.fixtures_of(key) if f.stage and bool(f.result) == played)
    return [tie for tie in found if round in (None, tie.round)]


def loser(tie):
    return tie.opponent(tie.winner)


def at(number):
    return lambda game: game.session.number == number


def is_last(game):
    return game.session == game.calendar[-1]


def test_a_deduction_moves_a_club_down_the_table_and_says_why(rules):
    desk = Desk(rules, at(5))
    leader = desk.rows("division-1")[0]
    desk.adjust("division-1", leader.club, -50)
    last = desk.rows("division-1")[-1]
    assert (last.club, last.points, last.zone) == (leader.club, leader.points - 50, "relegation")
    assert (last.adjustment, last.note) == (-50, "Late")
    desk.adjust("division-1", leader.club, 2)
    last = desk.rows("division-1")[-1]
    assert (last.adjustment, last.note) == (-48, "Late (-50); Late (+2)")


def test_a_deduction_relegates_a_club_and_ends_with_its_season(rules):
    desk = Desk(rules, lambda game: game.session.number == game.calendar[-4].number)
    club = desk.rows("division-1")[0].club
    desk.adjust("division-1", club, -99)
    while desk.game.season == 1:
        desk.play()
    assert desk.game.clubs[club].division == 2
    assert {row.points for row in desk.rows("division-2")} == {0}


def test_a_deduction_after_the_last_match_moves_the_title(rules):
    desk = Desk(rules, is_last)
    first, second, *_ = desk.rows("division-1")
    desk.adjust("division-1", first.club, second.points - first.points - 1)
    (title,) = desk.effects.titles
    assert (title.title, title.former) == ("Division 1 champions", first.club)
    assert title.holder == second.club


def test_a_deduction_in_the_close_season_moves_prizes_and_promotion():
    desk = Desk("mswl", is_last)
    rows = desk.rows("division-2")
    prizes = desk.game.settings.money.league_prizes[1]
    desk.adjust("division-2", rows[0].club, -99)
    assert [desk.game.clubs[row.club].division for row in rows[:3]] == [2, 1, 1]
    assert desk.prizes()[rows[1].club] == prizes[0] - prizes[1]
    assert desk.prizes()[rows[0].club] == sum(prizes[5:6]) - prizes[0]


@pytest.mark.parametrize(("rules", "cup"), [("mswl", "youth-cup"), ("manager", "league-cup")])
def test_an_awarded_tie_changes_the_next_round_until_that_is_played(rules, cup):
    desk = Desk(rules, lambda game: ties(game, cup, "Final", played=False))
    tie, (final,) = ties(desk.game, cup, "Semi-final")[0], ties(desk.game, cup, played=False)
    take_back = desk.award(tie, loser(tie))
    assert set(find(desk.game, final).clubs) == {*final.clubs, loser(tie)} - {tie.winner}
    assert find(desk.game, tie).goals(loser(tie)) == (3, 0)
    while not find(desk.game, final).result:
        desk.play()
    with pytest.raises(Refused, match=r"too late.*Final"):
        take_back()


def test_an_awarded_final_moves_the_cup_and_its_prize():
    desk = Desk("manager", lambda game: ties(game, "league-cup", "Final"))
    (final,) = ties(desk.game, "league-cup", "Final")
    first, second, *_ = desk.game.settings.season.league_cup.cps
    desk.award(final, loser(final))
    assert [(t.title, t.holder) for t in desk.effects.titles] == [
        ("League Cup winners", loser(final))
    ]
    assert desk.prizes() == {loser(final): first - second, final.winner: second - first}


def test_a_club_repays_no_part_of_a_prize_that_it_had_no_room_for():
    desk = Desk("manager", lambda game: ties(game, "league-cup", "Final"))
    (final,) = ties(desk.game, "league-cup", "Final")
    most = desk.game.clubs[loser(final)].balances["CP"] = desk.game.cap("CP")
    desk.award(final, loser(final))()
    assert desk.game.clubs[loser(final)].balance("CP") == most


def test_the_new_loser_of_an_early_fa_cup_tie_enters_the_shield():
    desk = Desk("mswl", lambda game: ties(game, "fa-shield", played=False))
    tie = ties(desk.game, "fa-cup")[-1]
    desk.award(tie, loser(tie))
    in_shield = desk.clubs_to_play("fa-shield") + desk.game.competition("fa-shield").byes
    assert tie.winner in in_shield and loser(tie) not in in_shield


def test_awarding_a_drawn_tie_calls_off_its_replay():
    def has_replay(game):
        return any("replay" in tie.round for tie in ties(game, "fa-cup", played=False))

    desk = Desk("mswl", has_replay)
    tie = next(each for each in ties(desk.game, "fa-cup") if each.winner is None)
    fixtures = desk.game.fixtures
    desk.award(tie, tie.away)()
    assert desk.game.fixtures == fixtures
    take_back = desk.award(tie, tie.away)
    assert tie.home not in desk.clubs_to_play("fa-cup")
    desk.play()
    assert tie.away in desk.clubs_to_play("fa-cup") and tie.home not in desk.clubs_to_play("fa-cup")
    with pytest.raises(Refused, match="its replay would have been in session"):
        take_back()


@pytest.mark.parametrize(("rules", "cup"), [("mswl", "alan-parr-cup"), ("manager", "league-cup")])
def test_a_deduction_in_a_finished_group_changes_who_is_in_the_draw(rules, cup):
    desk = Desk(rules, lambda game: ties(game, cup, played=False))
    winner = desk.rows(cup, "A")[0].club
    desk.adjust(cup, winner, -20)
    tables = (each for each in desk.rules.tables(desk.game) if each.competition == cup)
    through = [row.club for table in tables for row in table.rows if row.zone == "qualified"]
    assert winner not in through
    assert sorted(desk.clubs_to_play(cup) + desk.game.competition(cup).byes) == sorted(through)


def test_points_that_leave_two_clubs_level_bring_a_play_off():
    desk = Desk("mswl", at(11))
    for match in desk.game.fixtures_of("division-1"):
        match.result = Result(home_goals=0, away_goals=0)
    one, other, *rest = desk.game.competition("division-1").groups[""]
    for points, club in enumerate([*rest, one], 1):
        desk.adjust("division-1", club, points)
    take_back = desk.adjust("division-1", other, 5)
    assert sorted(desk.clubs_to_play("play-offs")) == [one, other]
    desk.play()
    (play_off,) = desk.game.fixtures_of("play-offs")
    desk.award(play_off, loser(play_off))
    assert [title.holder for title in desk.effects.titles] == [loser(play_off)]
    take_back()
    with pytest.raises(Refused, match="too late for a play-off"):
        desk.adjust("division-1", rest[-1], 1)


def test_a_deduction_changes_who_plays_off_until_they_have_played():
    desk = Desk("manager", lambda game: game.session.number == game.plan.play_offs)
    champion = desk.rows("division-2")[0].club
    take_back = desk.adjust("division-2", champion, -99)
    in_line = [row.club for row in desk.rows("division-2") if row.zone == "play-off"]
    assert set(in_line) < set(desk.clubs_to_play("play-offs"))
    desk.play()
    with pytest.raises(Refused, match="too late"):
        take_back()
    play_off = next(f for f in desk.game.fixtures_of("play-offs") if f.home in in_line)
    desk.award(play_off, loser(play_off))
    while desk.game.season == 1:
        desk.play()
    assert desk.game.clubs[loser(play_off)].division == 1
    assert desk.game.clubs[play_off.winner].division == 2


def test_taking_back_any_ruling_leaves_the_game_as_it_was(rules):
    dice, made = random.Random(1), 0
    for state in season(rules):
        desk = Desk(rules, at(state.session.number))
        recent = [f for f in state.fixtures if f.result and f.session + 2 >= state.session.number]
        cups = [f for f in recent if state.competition(f.competition).kind != "friendly"]
        for match in dice.sample(cups, min(4, len(cups))):
            club = dice.choice(match.clubs)
            try:
                if match.stage or dice.random() < 0.5:
                    take_back = desk.award(match, club)
                else:
                    take_back = desk.adjust(match.competition, club, dice.choice([-9, -1, 4]))
            except Refused:
                continue
            take_back()
            made += 1
            assert comparable(desk.game) == comparable(state)
    assert made > 25


def comparable(game):
    return (
        game.fixtures,
        [replace(each, toss=[], byes=sorted(each.byes)) for each in game.competitions],
        [(c.division, c.cash - c.debt("k"), c.balance("CP")) for c in game.clubs.values()],
        getattr(game, "parr_seeding", None),
    )
