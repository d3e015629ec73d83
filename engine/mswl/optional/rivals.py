"""Rivals: the draw for each season, the hardness that they must use, and the GPPs at stake."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from engine.dice import Dice
from engine.mswl.clubs import Club
from engine.mswl.match import OUTFIELD
from engine.mswl.optional.settings import OptionalSettings
from engine.mswl.state import Game
from engine.mswl.team.orders import Lineup
from engine.season.calendar import Fixture

DRAW_SETTINGS = ("optional.rivals", "optional.fewest_rivals", "optional.most_rivals")


def draw_rivals(game: Game, seed: str) -> None:
    """Pair clubs within their divisions, and then across divisions if any still have too few."""
    rules, clubs = game.settings.optional, game.league_clubs
    for club in game.clubs.values():
        club.rivals = []
    if not rules.rivals:
        return
    inputs = {
        "the divisions": [(club.number, club.division) for club in clubs],
        "the number of rivals": (rules.fewest_rivals, rules.most_rivals),
    }
    dice = game.rolls.dice(seed, "rivals", game.season, name="The draw for rivals", inputs=inputs)
    hat = dice.shuffled(clubs)
    numbers = sorted({club.division for club in hat})
    divisions = [[club for club in hat if club.division == number] for number in numbers]
    for group in (*divisions, hat):
        _pair_up_to_the_minimum(group, rules, dice)
    wanted = {club.number: dice.between(rules.fewest_rivals, rules.most_rivals) for club in hat}
    for division in divisions:
        for pair in combinations(division, 2):
            if all(len(club.rivals) < wanted[club.number] for club in pair):
                make_rivals(*pair)


def _pair_up_to_the_minimum(clubs: Sequence[Club], rules: OptionalSettings, dice: Dice) -> None:
    """Each club takes the partners that have fewest rivals, so that none is left without."""
    for club in clubs:
        for other in sorted(dice.shuffled(clubs), key=lambda each: len(each.rivals)):
            has_room = other is not club and len(other.rivals) < rules.most_rivals
            if has_room and len(club.rivals) < rules.fewest_rivals:
                make_rivals(club, other)


def make_rivals(first: Club, second: Club) -> None:
    first.rivals = sorted({*first.rivals, second.number})
    second.rivals = sorted({*second.rivals, first.number})


def announce_rivals(game: Game, club: Club) -> None:
    if club.rivals:
        names = ", ".join(game.clubs[number].name for number in club.rivals)
        game.tell("Rivals", f"Your rivals in season {game.season}: {names}.", club, audience="club")


def are_rivals(game: Game, fixture: Fixture) -> bool:
    return fixture.away in game.clubs[fixture.home].rivals


def least_hardness(game: Game, fixture: Fixture) -> int:
    return game.settings.optional.rival_hardness if are_rivals(game, fixture) else 0


def with_least_hardness(game: Game, fixture: Fixture, lineup: Lineup) -> Lineup:
    """Add any hardness that the line-up lacks, evenly. A short side adds only what it can place."""
    if not (least := least_hardness(game, fixture)):
        return lineup
    placed, most = +Counter(lineup.hardness), game.settings.match.max_hardness_per_area
    manned = [area for area in OUTFIELD[::-1] if area in lineup.players.values()]
    while placed.total() < least and (areas := [a for a in manned if placed[a] < most]):
        placed[min(areas, key=placed.__getitem__)] += 1
    return replace(lineup, hardness=lineup.hardness | placed)


def reward_rival(game: Game, club: Club, fixture: Fixture) -> None:
    """A match that goes to a shootout is a draw, as it is for CPs."""
    scored, conceded = fixture.goals(club.number)
    if are_rivals(game, fixture) and scored >= conceded:
        rules, rival = game.settings.optional, game.clubs[fixture.opponent(club.number)]
        won = scored > conceded
        gpps = rules.rival_win_gpps if won else rules.rival_draw_gpps
        reason = f"{'Win' if won else 'Draw'} against a rival, {rival.name}"
        game.credit(club, gpps, "GPP", reason, ("match", fixture.number))
