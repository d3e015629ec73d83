"""What a ruling on points or a result changes in MSWL United."""

from itertools import combinations

from engine.competitions.knockout import reward_own_cups
from engine.journal import Journal
from engine.mswl.season import awards, cups, parr_groups, play_offs
from engine.mswl.season.calendar import (
    CUP_NAMES,
    FA_CUP,
    FA_SHIELD,
    PARR_CUP,
    PLAY_OFF_SESSION,
    PLAY_OFFS,
)
from engine.mswl.season.divisions import league_table, promote_and_relegate, ties_that_matter
from engine.mswl.state import Game
from engine.problems import Refused
from engine.results.draws import replace_clubs
from engine.season.calendar import Fixture
from engine.season.tables import Table


def tables(game: Game) -> list[Table]:
    return [*(league_table(game, each) for each in game.divisions), *parr_groups.group_tables(game)]


def left_in(game: Game, tie: Fixture) -> list[int]:
    return _left_at_the_move(game, tie.competition)


def follow(before: Game, game: Game) -> None:
    if any(each.key == FA_SHIELD for each in game.competitions):
        _follow_into_shield(before, game)
    if game.parr_seeding and parr_groups.group_tables(game) != parr_groups.group_tables(before):
        _seed_again(before, game)
    _give_home_ties_to_seeds(before, game)
    if game.session.number == PLAY_OFF_SESSION:
        _schedule_play_offs_again(before, game)
    elif game.session.number > PLAY_OFF_SESSION:
        _rank_play_offs_again(before, game)
        for number, club in _after_promotion(game).clubs.items():
            game.clubs[number].division = club.division


def rewards(game: Game) -> Journal:
    closed = game.session.number > PLAY_OFF_SESSION
    trial = _after_promotion(game) if closed else game.copy()
    trial.settings = game.season_rules
    for cup in CUP_NAMES:
        awards.crown_cup_winner(trial, cup)
    if closed:
        awards.award_prizes(trial)
    reward_own_cups(trial)
    return trial.journal


def _left_at_the_move(game: Game, cup: str) -> list[int]:
    plan = game.cup_plans.get(cup)
    return plan.clubs if plan and plan.clubs else []


def _follow_into_shield(before: Game, game: Game) -> None:
    """The new loser of an early FA Cup tie takes the other club's place in the Shield."""
    old = {tie.number: tie for tie in before.fixtures_of(FA_CUP)}
    for tie in game.fixtures_of(FA_CUP):
        was = old.get(tie.number, tie)
        if was.winner and tie.winner and was.winner != tie.winner:
            left = _left_at_the_move(game, FA_SHIELD)
            replace_clubs(game, FA_SHIELD, {tie.winner: was.winner}, left)


def _seed_again(before: Game, game: Game) -> None:
    """The draw stands. Each place in it goes to the club that now has that place in its group."""
    cup = game.competition(PARR_CUP)
    cup.toss = cup.toss or game.parr_seeding
    parr_groups.seed_clubs(game, cup.toss)
    places = {
        old.club: new.club
        for was, now in zip(
            parr_groups.group_tables(before), parr_groups.group_tables(game), strict=True
        )
        for old, new in zip(was.rows, now.rows, strict=True)
        if old.zone == "qualified"
    }
    if cups.follows_the_book(game, PARR_CUP):  # The best seeds have the byes.
        have, due = [places.get(c, c) for c in cup.byes], game.parr_seeding[: len(cup.byes)]
        losing, gaining = [c for c in have if c not in due], [c for c in due if c not in have]
        swaps = dict(zip(losing + gaining, gaining + losing, strict=True))
        places = {old: swaps.get(new, new) for old, new in places.items()}
    replace_clubs(game, PARR_CUP, places, _left_at_the_move(game, PARR_CUP))


def _give_home_ties_to_seeds(before: Game, game: Game) -> None:
    """A tie whose clubs and their order of seeds are unchanged keeps its venue."""
    if not (game.parr_seeding and cups.follows_the_book(game, PARR_CUP)):
        return
    old = {tie.number: tie for tie in before.fixtures_of(PARR_CUP)}
    for tie in game.fixtures_of(PARR_CUP):
        if tie.stage and not tie.result:
            seeds = sorted(tie.clubs, key=game.parr_seeding.index)
            if seeds != sorted(old[tie.number].clubs, key=before.parr_seeding.index):
                tie.home, tie.away = seeds


def _level_clubs(game: Game) -> list[tuple[int, list[int]]]:
    return [tie for division in game.divisions for tie in ties_that_matter(game, division)]


def _schedule_play_offs_again(before: Game, game: Game) -> None:
    if _level_clubs(game) == _level_clubs(before):
        return
    old = {frozenset(each.clubs): each for each in game.fixtures_of(PLAY_OFFS)}
    game.competitions = [each for each in game.competitions if each.key != PLAY_OFFS]
    game.fixtures = [each for each in game.fixtures if each.competition != PLAY_OFFS]
    play_offs.schedule_play_offs(game)
    for fixture in game.fixtures_of(PLAY_OFFS):
        if kept := old.get(frozenset(fixture.clubs)):  # Orders name a match by its number.
            fixture.number, fixture.home, fixture.away = kept.number, kept.home, kept.away
    game.fixtures.sort(key=lambda fixture: fixture.number)


def _rank_play_offs_again(before: Game, game: Game) -> None:
    played = game.fixtures_of(PLAY_OFFS)
    met, known = {frozenset(each.clubs) for each in played}, _level_clubs(before)
    for _, clubs in (tie for tie in _level_clubs(game) if tie not in known):
        if not met.issuperset(map(frozenset, combinations(clubs, 2))):
            names = " and ".join(game.clubs[club].name for club in clubs)
            raise Refused(f"That would leave {names} level, and it is too late for a play-off.")
    if played != before.fixtures_of(PLAY_OFFS):
        competition = game.competition(PLAY_OFFS)
        competition.toss = competition.toss or game.play_off_ranking
        play_offs.rank_play_offs(game, competition.toss)


def _after_promotion(game: Game) -> Game:
    """A copy of a game in its close season, with its clubs promoted and relegated afresh."""
    trial = game.copy()
    for division in trial.divisions:
        assert division.division
        for club in division.groups[""]:
            trial.clubs[club].division = division.division
    promote_and_relegate(trial)
    return trial
