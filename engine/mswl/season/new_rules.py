"""Applies the settings that the GM has chosen for next season (section 13)."""

from engine.failures import working_on
from engine.mswl.clubs import APP, Club
from engine.mswl.market.sales import force_sale, value
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.coaching import season_limit
from engine.mswl.team.staff import retire_staff_over
from engine.mswl.team.youth import make_up_the_squad, matches_per_level, scarcest_type


def adopt_settings(game: Game, settings: Settings | None) -> None:
    """Switch to new settings. The old ones are kept for the tables of the season that is ending."""
    if settings is None or settings == game.settings:
        return
    game.played_under, game.settings = game.season_rules, settings


def fit_players_to_rules(game: Game, club: Club) -> None:
    """Bring every player within the limits, so that he can be picked, and reset his fitness."""
    settings, rules = game.settings, game.settings.match
    for player in club.players:
        with working_on(player.name):
            player.skill = min(max(player.skill, rules.min_skill), rules.max_skill)
            player.progress = min(player.progress, matches_per_level(player, settings) - 1)
            player.coached = min(player.coached, season_limit(game, player))
            game.reset_fitness(player)
    retire_staff_over(game, club, settings.staff.last_age)


def warn_of_a_large_squad(game: Game, club: Club) -> None:
    most = game.settings.squad.most_players
    if (over := len(club.players) - most) > 0:
        news = (
            f"The new rules allow {most} players, and you have {over} too many. Unless you mend "
            "that by the end of the second auction, your least valuable seniors will be sold."
        )
        game.tell("Transfers", news, club, audience="club")


def fit_squad_to_rules(game: Game, club: Club) -> None:
    """Add or remove players, if a squad is too small or too large when the close season ends."""
    settings = game.settings
    if club.seat == "non-league":
        youths = [player for player in club.players if player.is_youth]
        while len(youths) < settings.competitions.youth_cup_youths:
            youths.append(
                game.new_player(scarcest_type(youths), APP, settings.youth.starting_skill)
            )
            club.sign(youths[-1])
    make_up_the_squad(game, club)
    cheapest = sorted(club.players, key=lambda each: (each.is_youth, value(each, settings)))
    for player in cheapest[: max(0, len(cheapest) - settings.squad.most_players)]:
        if club.seat == "non-league":
            game.retire(club, player)
        else:
            force_sale(game, club, player)
    club.oversized_squad = 0
