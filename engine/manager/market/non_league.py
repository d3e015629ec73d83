"""Releasing players to the non-league, and the assistant coach's signings from it."""

from engine.dice import Dice
from engine.journal import Transfer
from engine.manager.clubs import Club, Player, new_player
from engine.manager.market.roster import check_roster, multi_position, vacate_captaincy
from engine.manager.match.terms import QUALIFIED, Position
from engine.manager.state import Game
from engine.market.limits import own_player
from engine.problems import Problem, refuse_errors


def check_release(game: Game, club: Club, player: Player) -> list[Problem]:
    return list(check_roster(game, "", club, [player], []))


def release(game: Game, club: Club, player: Player) -> None:
    player = own_player(club, player.number)
    refuse_errors(check_release(game, club, player))
    club.players.remove(player)
    player.released_by, player.released_in = club.number, game.season
    game.free_players.append(player)
    game.free_players.sort(key=lambda each: each.number)
    game.journal.transfers.append(
        Transfer(kind="release", player=player.number, seller=club.number)
    )
    game.tell("Transfers", f"{club.name} released {player.name}.", club, player)
    vacate_captaincy(game, club)


def sign_from_non_league(game: Game, club: Club, position: Position, dice: Dice) -> Player:
    """Sign the best there is for a position. The club pays as much of the fee as it can."""
    market, team = game.settings.market, game.settings.team
    has_room = multi_position(club.players) < team.most_multi_position
    pool = [
        player
        for player in game.free_players
        if position in QUALIFIED[player.position]
        and player.released_by != club.number
        and player.released_in != game.season
        and (has_room or not player.is_multi_position)
    ]
    if pool:
        player = max(dice.shuffled(pool), key=lambda each: each.skill)
        game.free_players.remove(player)
        # He has been away since an earlier season, and is signed to play at once.
        player.released_by = player.released_in = None
        player.endurance = team.most_endurance
        player.ban = 0
        player.forget_season()
    else:
        age, skill = market.journeyman_age, market.journeyman_skill
        player = new_player(game.new_identity(), position, age, skill)
    player.embargo = market.non_league_embargo
    club.sign(player)
    fee = market.non_league_price * player.skill
    paid = game.collect(
        club, fee, "k", f"Non-league signing: {player.name}", ("player", player.number)
    )
    game.journal.transfers.append(
        Transfer(kind="signing", player=player.number, buyer=club.number, price=paid)
    )
    news = f"{club.name} signed {player.name} from the non-league for {paid:,}k."
    game.tell("Transfers", news, club, player)
    return player
