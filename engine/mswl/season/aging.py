"""Aging and GPPs (sections 2, 5, 10 and 13)."""

from dataclasses import replace

from engine.failures import working_on
from engine.mswl.clubs import APP, Club, Player, age_label
from engine.mswl.optional.special_players import levels_kept
from engine.mswl.state import Game
from engine.mswl.team.staff import age_staff
from engine.mswl.team.youth import matches_per_level


def age_club(game: Game, club: Club) -> None:
    for player in list(club.players):
        before = f"{age_label(player.age)}/{player.skill}"
        with working_on(player.name):
            farewell = _age(game, player)
        if farewell:
            game.retire(club, player)
            game.tell("Retirements", f"{player.name} of {club.name} {farewell}.", club, player)
        elif player.age == 1:
            news = f"{player.name} makes the grade at {club.name}, as {player.in_news}."
            game.tell("Youth", news, club, player)
        else:
            news = f"{player.name} goes from {before} to {age_label(player.age)}/{player.skill}."
            game.tell("Aging", news, club, player, audience="club")
    age_staff(game, club)
    club.schoolboys_found_last_season = club.schoolboys_found
    club.schoolboys_found = club.apprentices_found = 0
    if (short := game.settings.squad.fewest_players - len(club.players)) > 0:
        news = (
            f"Aging has left your squad {short} short. Unless you make that up by the end of "
            "the second auction, youths will be discovered for you."
        )
        game.tell("Retirements", news, club, audience="club")


def clear_non_league_records(game: Game) -> None:
    """A non-league club never ages, but the GM may have moved a player with a record there."""
    for club in game.clubs.values():
        if club.seat == "non-league":
            for player in club.players:
                player.forget_season()


def after_aging(game: Game, player: Player) -> Player | None:
    """A copy of the player as he would be after aging. None if aging would end his career."""
    older = replace(player)
    return None if _age(game, older) else older


def _age(game: Game, player: Player) -> str | None:
    """Make the player a year older. If that ends his career, return the words for the news."""
    settings = game.settings
    if player.is_stand_in:
        return "goes back to school"
    if player.age == APP and player.skill < settings.youth.grade:
        return "fails to make the grade"
    player.age += 1
    player.forget_season()
    # A GM's settings may ask for fewer matches from an apprentice than from a schoolboy.
    most = matches_per_level(player, settings) - 1 if player.is_youth else 0
    player.progress = min(player.progress, most)
    if player.age >= settings.squad.decline_age:
        lost = max(0, player.age - levels_kept(player, settings))
        player.skill = max(0, player.skill - lost)
    return "retires" if player.skill < settings.match.min_skill else None


def gpps_lost(game: Game, club: Club) -> int:
    """The GPPs that the club's NMRs so far take from next season, at this season's rate."""
    return min(game.settings.squad.gpps, club.nmrs * game.season_rules.nmr.gpps_lost)


def award_gpps(game: Game, club: Club) -> None:
    game.debit(club, club.balance("GPP"), "GPP", "Lost: unused at the season's end")
    settings, reason = game.settings, f"Allowance for season {game.season + 1}"
    lost = gpps_lost(game, club)
    reason += f", less {lost} for NMRs" if lost else ""
    game.credit(club, settings.squad.gpps - lost, "GPP", reason)
    club.nmrs, club.nmrs_by = 0, []


def revise_gpps(game: Game, awarded: int) -> None:
    """Correct each club's GPPs if the GM has changed the allowance since it was `awarded`."""
    allowance = game.settings.squad.gpps
    reason = f"The allowance for season {game.season + 1} is now {allowance}"
    for club in game.league_clubs:
        if allowance > awarded:
            game.credit(club, allowance - awarded, "GPP", reason)
        else:
            game.collect(club, awarded - allowance, "GPP", reason)
