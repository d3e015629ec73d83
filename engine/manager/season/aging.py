"""What the close season does to players and teams: rest, aging and retirement."""

from dataclasses import replace

from engine.failures import working_on
from engine.manager.clubs import Club, Player
from engine.manager.season.settings import SeasonSettings
from engine.manager.state import Game


def aging_loss(age: int, skill: int, rules: SeasonSettings) -> int:
    """The SL lost after a season played at this age, to the nearest level."""
    if age == 0:
        return 0
    stardom = rules.star_aging_percent * max(0, skill - rules.star_skill)
    return (skill * rules.aging_percent[age] + stardom + 50) // 100


def after_aging(player: Player, rules: SeasonSettings) -> Player | None:
    """A copy of the player as he would be after aging. None if he would retire."""
    older = replace(player)
    return older if _grow_older(older, rules) else None


def aged_otf(otf: int, rules: SeasonSettings) -> int:
    """The club's OTF after aging (Table 13)."""
    return max(1, (otf * rules.otf_kept_percent + 50) // 100)


def rest_players(game: Game) -> None:
    for player in game.everyone():
        rested = player.endurance + game.settings.season.close_season_recovery
        player.endurance = min(rested, game.settings.team.most_endurance)
        player.forget_former_clubs()
    # The counts of players at clubs are cleared by `new_season`.
    for player in game.free_players:
        player.forget_season()


def age_players(game: Game) -> None:
    rules = game.settings.season
    for club in game.clubs.values():
        for player in list(club.players):
            with working_on(f"{player.name} of {club.name}"):
                _age_club_player(game, club, player)
    # This doesn't call `Game.retire`, which would search the large pool once for each player.
    staying: list[Player] = []
    for player in game.free_players:
        (staying if _grow_older(player, rules) else game.journal.departed).append(player)
    game.free_players = staying


def age_otf(game: Game) -> None:
    rules = game.settings.season
    for club in game.clubs.values():
        before, club.otf = club.otf, aged_otf(club.otf, rules)
        if club.otf != before:
            game.tell("Aging", f"OTF falls from {before} to {club.otf}.", club, audience="club")


def keep_within_limits(game: Game) -> None:
    """Apply the new season's limits, which may be lower than last season's."""
    rules = game.settings
    for club in game.clubs.values():
        club.otf = min(club.otf, rules.match.most_otf)
        club.morale_bonus = min(club.morale_bonus, rules.season.most_morale_bonus)
    for player in game.everyone():
        player.endurance = min(player.endurance, rules.team.most_endurance)


def _grow_older(player: Player, rules: SeasonSettings) -> bool:
    """Age a player by a season, and say whether he plays on."""
    if player.age >= rules.last_age:
        return False
    player.skill = max(0, player.skill - aging_loss(player.age, player.skill, rules))
    player.age += 1
    return player.skill >= player.age


def _age_club_player(game: Game, club: Club, player: Player) -> None:
    age, skill = player.age, player.skill
    if _grow_older(player, game.settings.season):
        text = f"{player.name} goes from {age}/{skill} to {player.age}/{player.skill}."
        game.tell("Aging", text, club, player, audience="club")
        return
    why = "after his final season" if player.age == age else "now that age has caught up with him"
    game.tell("Retirements", f"{player.name} of {club.name} retires {why}.", club, player)
    game.retire(club, player)
    if club.captain == player.number:
        club.captain = None
