"""Income that doesn't come from a match: participation pay, TV money and free CPs."""

from collections import Counter
from collections.abc import Iterable

from engine.manager.clubs import Club
from engine.manager.season.formats import cup_format
from engine.manager.season.settings import SeasonSettings
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.season.participation import Rates


def participation_rates(settings: Settings) -> Rates:
    rules = settings.season
    return Rates(
        pay=rules.participation_pay,
        most=rules.most_participation_pay,
        lengths=rules.paid_post_lengths,
    )


def pay_tv_money(game: Game, clubs: Iterable[Club]) -> None:
    """Pay for the gates that a short season lacks. Call this after the schedule is made."""
    in_leagues = {each.key for each in game.competitions if each.league}
    scheduled = Counter(c for f in game.fixtures if f.competition in in_leagues for c in f.clubs)
    manager_cup = cup_format(len(game.clubs), game.settings.season).guaranteed_matches
    for club in clubs:
        guaranteed = scheduled[club.number] + manager_cup
        reason = f"TV money for a season of {guaranteed} matches"
        game.credit(club, tv_money(guaranteed, game.settings.season), "k", reason)


def tv_money(guaranteed_matches: int, rules: SeasonSettings) -> int:
    return max(0, rules.full_season_matches - guaranteed_matches) * rules.tv_money_per_missing_match


def add_free_cps(game: Game, clubs: Iterable[Club]) -> None:
    for club in clubs:
        game.credit(club, game.settings.season.free_cps, "CP", "Free CPs for the new season")
