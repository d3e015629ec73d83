"""What a ruling on points or a result changes in The Manager."""

from engine.competitions.knockout import reward_own_cups
from engine.journal import Journal
from engine.manager.season import cups, divisions
from engine.manager.season.standings import current_tables
from engine.manager.state import Game
from engine.results.draws import later_matches, replace_clubs, too_late, went_through
from engine.season.calendar import Fixture
from engine.season.tables import Table


def tables(game: Game) -> list[Table]:
    return current_tables(game)


def left_in(game: Game, tie: Fixture) -> list[int]:
    return game.still_in.get(tie.competition, [])


def follow(before: Game, game: Game) -> None:
    for cup in cups.cups(game):
        if cup.groups and any(tie.stage for tie in game.fixtures_of(cup.key)):
            # A club's place in the bracket comes from its seeding alone.
            old = cups.group_qualifiers(before, before.competition(cup.key))
            seeds = dict(zip(old, cups.group_qualifiers(game, cup), strict=True))
            replace_clubs(game, cup.key, seeds, game.still_in.get(cup.key, []))
    if _league_is_over(game):
        _pair_play_offs_again(game)


def rewards(game: Game) -> Journal:
    trial = game.copy()
    for cup in cups.cups(trial):
        for tie in game.fixtures_of(cup.key):
            is_over = tie.stage and tie.result and not later_matches(game, tie)
            if is_over and (winner := went_through(game, tie, left_in(game, tie))):
                cups.pay_prizes(trial, cup, tie, winner)
                if tie.round == cups.round_name(2):
                    cups.crown(trial, cup, winner, tie.opponent(winner))
    if _league_is_over(game):
        divisions.close_league(trial)
    if game.plan.play_offs is not None and game.session.number > game.plan.play_offs:
        divisions.announce_play_off_moves(trial)
    reward_own_cups(trial)
    return trial.journal


def _league_is_over(game: Game) -> bool:
    return game.session.number > game.plan.league_rounds[-1]


def _pair_play_offs_again(game: Game) -> None:
    trial = game.copy()
    divisions.close_league(trial)
    due = trial.fixtures[len(game.fixtures) :]
    for fixture in game.fixtures:
        # A stored round may lack the league's name, which is at the start of the division's.
        same = (each for each in due if each.competition == fixture.competition)
        new = next((each for each in same if each.round.endswith(fixture.round)), fixture)
        if set(new.clubs) != set(fixture.clubs):
            if fixture.result:
                raise too_late(game, fixture)
            fixture.home, fixture.away = new.clubs
