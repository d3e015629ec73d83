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

SIZE = Size(divisions=2, clubs=6)


@cache
def season(rules):
    """The state before each session of a first season."""
    rulebook = RULEBOOKS[rules]
    states = [rulebook.new_game(SIZE, "1")]
    while (state := rulebook.resolve(states[-1], Inputs(), f"s{len(states)}")).season == 1:
        states.append(state)
    return states


class League:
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
    league = League(rules, at(5))
    leader = league.rows("division-1")[0]
    league.adjust("division-1", leader.club, -50)
    last = league.rows("division-1")[-1]
    assert (last.club, last.points, last.zone) == (leader.club, leader.points - 50, "relegation")
    assert (last.adjustment, last.note) == (-50, "Late")
    league.adjust("division-1", leader.club, 2)
    last = league.rows("division-1")[-1]
    assert (last.adjustment, last.note) == (-48, "Late (-50); Late (+2)")


def test_a_deduction_relegates_a_club_and_ends_with_its_season(rules):
    league = League(rules, lambda game: game.session.number == game.calendar[-4].number)
    club = league.rows("division-1")[0].club
    league.adjust("division-1", club, -99)
    while league.game.season == 1:
        league.play()
    assert league.game.clubs[club].division == 2
    assert {row.points for row in league.rows("division-2")} == {0}


def test_a_deduction_after_the_last_match_moves_the_title(rules):
    league = League(rules, is_last)
    first, second, *_ = league.rows("division-1")
    league.adjust("division-1", first.club, second.points - first.points - 1)
    (title,) = league.effects.titles
    assert (title.title, title.former) == ("Division 1 champions", first.club)
    assert title.holder == second.club


def test_a_deduction_in_the_close_season_moves_prizes_and_promotion():
    league = League("mswl", is_last)
    rows = league.rows("division-2")
    prizes = league.game.settings.money.league_prizes[1]
    league.adjust("division-2", rows[0].club, -99)
    assert [league.game.clubs[row.club].division for row in rows[:3]] == [2, 1, 1]
    assert league.prizes()[rows[1].club] == prizes[0] - prizes[1]
    assert league.prizes()[rows[0].club] == sum(prizes[5:6]) - prizes[0]


@pytest.mark.parametrize(("rules", "cup"), [("mswl", "youth-cup"), ("manager", "league-cup")])
def test_an_awarded_tie_changes_the_next_round_until_that_is_played(rules, cup):
    league = League(rules, lambda game: ties(game, cup, "Final", played=False))
    tie, (final,) = ties(league.game, cup, "Semi-final")[0], ties(league.game, cup, played=False)
    take_back = league.award(tie, loser(tie))
    assert set(find(league.game, final).clubs) == {*final.clubs, loser(tie)} - {tie.winner}
    assert find(league.game, tie).goals(loser(tie)) == (3, 0)
    while not find(league.game, final).result:
        league.play()
    with pytest.raises(Refused, match=r"too late.*Final"):
        take_back()


def test_an_awarded_final_moves_the_cup_and_its_prize():
    league = League("manager", lambda game: ties(game, "league-cup", "Final"))
    (final,) = ties(league.game, "league-cup", "Final")
    first, second, *_ = league.game.settings.season.league_cup.cps
    league.award(final, loser(final))
    assert [(t.title, t.holder) for t in league.effects.titles] == [
        ("League Cup winners", loser(final))
    ]
    assert league.prizes() == {loser(final): first - second, final.winner: second - first}


def test_a_club_repays_no_part_of_a_prize_that_it_had_no_room_for():
    league = League("manager", lambda game: ties(game, "league-cup", "Final"))
    (final,) = ties(league.game, "league-cup", "Final")
    most = league.game.clubs[loser(final)].balances["CP"] = league.game.cap("CP")
    league.award(final, loser(final))()
    assert league.game.clubs[loser(final)].balance("CP") == most


def test_the_new_loser_of_an_early_fa_cup_tie_enters_the_shield():
    league = League("mswl", lambda game: ties(game, "fa-shield", played=False))
    tie = ties(league.game, "fa-cup")[-1]
    league.award(tie, loser(tie))
    in_shield = league.clubs_to_play("fa-shield") + league.game.competition("fa-shield").byes
    assert tie.winner in in_shield and loser(tie) not in in_shield


def test_awarding_a_drawn_tie_calls_off_its_replay():
    def has_replay(game):
        return any("replay" in tie.round for tie in ties(game, "fa-cup", played=False))

    league = League("mswl", has_replay)
    tie = next(each for each in ties(league.game, "fa-cup") if each.winner is None)
    fixtures = league.game.fixtures
    league.award(tie, tie.away)()
    assert league.game.fixtures == fixtures
    take_back = league.award(tie, tie.away)
    assert tie.home not in league.clubs_to_play("fa-cup")
    league.play()
    assert tie.away in league.clubs_to_play("fa-cup") and tie.home not in league.clubs_to_play(
        "fa-cup"
    )
    with pytest.raises(Refused, match="its replay would have been in session"):
        take_back()


@pytest.mark.parametrize(("rules", "cup"), [("mswl", "alan-parr-cup"), ("manager", "league-cup")])
def test_a_deduction_in_a_finished_group_changes_who_is_in_the_draw(rules, cup):
    league = League(rules, lambda game: ties(game, cup, played=False))
    winner = league.rows(cup, "A")[0].club
    league.adjust(cup, winner, -20)
    tables = (each for each in league.rules.tables(league.game) if each.competition == cup)
    through = [row.club for table in tables for row in table.rows if row.zone == "qualified"]
    assert winner not in through
    assert sorted(league.clubs_to_play(cup) + league.game.competition(cup).byes) == sorted(through)


def test_points_that_leave_two_clubs_level_bring_a_play_off():
    league = League("mswl", at(11))
    for match in league.game.fixtures_of("division-1"):
        match.result = Result(home_goals=0, away_goals=0)
    one, other, *rest = league.game.competition("division-1").groups[""]
    for points, club in enumerate([*rest, one], 1):
        league.adjust("division-1", club, points)
    take_back = league.adjust("division-1", other, 5)
    assert sorted(league.clubs_to_play("play-offs")) == [one, other]
    league.play()
    (play_off,) = league.game.fixtures_of("play-offs")
    league.award(play_off, loser(play_off))
    assert [title.holder for title in league.effects.titles] == [loser(play_off)]
    take_back()
    with pytest.raises(Refused, match="too late for a play-off"):
        league.adjust("division-1", rest[-1], 1)


def test_a_deduction_changes_who_plays_off_until_they_have_played():
    league = League("manager", lambda game: game.session.number == game.plan.play_offs)
    champion = league.rows("division-2")[0].club
    take_back = league.adjust("division-2", champion, -99)
    in_line = [row.club for row in league.rows("division-2") if row.zone == "play-off"]
    assert set(in_line) < set(league.clubs_to_play("play-offs"))
    league.play()
    with pytest.raises(Refused, match="too late"):
        take_back()
    play_off = next(f for f in league.game.fixtures_of("play-offs") if f.home in in_line)
    league.award(play_off, loser(play_off))
    while league.game.season == 1:
        league.play()
    assert league.game.clubs[loser(play_off)].division == 1
    assert league.game.clubs[play_off.winner].division == 2


def test_taking_back_any_ruling_leaves_the_game_as_it_was(rules):
    dice, made = random.Random(1), 0
    for state in season(rules):
        league = League(rules, at(state.session.number))
        recent = [f for f in state.fixtures if f.result and f.session + 2 >= state.session.number]
        cups = [f for f in recent if state.competition(f.competition).kind != "friendly"]
        for match in dice.sample(cups, min(4, len(cups))):
            club = dice.choice(match.clubs)
            try:
                if match.stage or dice.random() < 0.5:
                    take_back = league.award(match, club)
                else:
                    take_back = league.adjust(match.competition, club, dice.choice([-9, -1, 4]))
            except Refused:
                continue
            take_back()
            made += 1
            assert comparable(league.game) == comparable(state)
    assert made > 25


def comparable(game):
    return (
        game.fixtures,
        [replace(each, toss=[], byes=sorted(each.byes)) for each in game.competitions],
        [(c.division, c.cash - c.debt("k"), c.balance("CP")) for c in game.clubs.values()],
        getattr(game, "parr_seeding", None),
    )
