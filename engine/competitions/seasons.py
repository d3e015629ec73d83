"""Opens the GM's cups, when one is added and at the start of each season."""

from engine.competitions.checks import fit_problems, size_problems
from engine.competitions.entrants import entrants
from engine.competitions.knockout import draw_round, finalists, held_cups
from engine.competitions.names import is_same_name, without_the
from engine.competitions.records import Finishes, OwnCup
from engine.competitions.rules import CupRules, GameT
from engine.game import AnyGame
from engine.problems import Problem, Refused, refuse_errors
from engine.season.calendar import ScheduledCompetition


def season_finishes(game: GameT, rules: CupRules[GameT]) -> Finishes:
    """Call this when a season is over, and before its clubs or competitions change."""
    if not game.own_cups:
        return {}
    return rules.finishes(game) | {cup.key: finalists(game, cup) for cup in held_cups(game)}


def open_own_cups(game: GameT, rules: CupRules[GameT], finishes: Finishes, seed: str) -> None:
    """Call this when the new season's other competitions are open, but have no referees.

    A cup that doesn't fit the season is left out, and is tried again in the next one.
    """
    game.own_cups = [cup for cup in game.own_cups if not cup.is_over(game.season)]
    for cup in game.own_cups:
        cup.entrants = []
        cup.clubs = tuple(club for club in cup.clubs if club in game.clubs)
    for cup in (each for each in game.own_cups if each.is_due(game.season)):
        try:
            open_cup(game, rules, cup, entrants(game, cup, finishes), seed)
        except Refused as refusal:
            name = without_the(cup.name)
            text = f"The {name} can't be held in season {game.season}. {refusal.reasons}"
            game.tell(rules.TOPIC, text)
            advice = "To hold it on other terms, change it on the console's Competitions page."
            game.tell(rules.TOPIC, f"{text} {advice}", audience="gm")


def open_cup(game: GameT, rules: CupRules[GameT], cup: OwnCup, clubs: list[int], seed: str) -> None:
    """Draw the first round. Whether this is refused never depends on the draw."""
    hold(game, rules, cup, clubs)
    draw_round(game, cup, seed, rules.TOPIC)


def hold(game: GameT, rules: CupRules[GameT], cup: OwnCup, clubs: list[int]) -> None:
    """Make a cup of `game.own_cups` one of this season's competitions, or change nothing."""
    for other in game.competitions:
        if other.key == cup.key or is_same_name(other.name, cup.name):
            raise Refused(Problem("name", f"This season already has {other.name}."))
    refuse_errors(size_problems(len(clubs), cup))
    cup.entrants = clubs
    after = (n for n, each in enumerate(game.competitions, 1) if each.kind in ("division", "cup"))
    competition = ScheduledCompetition(key=cup.key, name=cup.name, kind="cup")
    game.competitions.insert(max(after), competition)
    if problems := fit_problems(game, rules, cup):
        withdraw(game, cup)
        raise Refused(*problems)


def withdraw(game: AnyGame, cup: OwnCup) -> None:
    """Take the cup and its ties out of this season."""
    game.competitions.remove(game.competition(cup.key))
    game.fixtures = [each for each in game.fixtures if each.competition != cup.key]
    cup.entrants = []
