"""Releasing players to the non-league, and the assistant coach's signings from it."""

from engine.dice import Dice
from engine.journal import Transfer
from engine.manager.clubs import Club, Player, new_player
from engine.manager.market.roster import check_roster, multi_position, vacate_captaincy
from engine.manager.market.settings import MarketSettings
from engine.manager.match.terms import QUALIFIED, Position
from engine.manager.state import Game
from engine.market.limits import own_player
from engine.namesakes import rename_if_namesake
from engine.problems import refuse_errors


def release(game: Game, club: Club, player: Player) -> None:
    player = own_player(club, player.number)
    refuse_errors(check_roster(game, "", club, [player], []))
    club.players.remove(player)
    player.released_by, player.released_in = club.number, game.season
    game.free_players.append(player)
    game.free_players.sort(key=lambda each: each.number)
    game.journal.transfers.append(
        Transfer(kind="release", player=player.number, seller=club.number)
    )
    game.tell("Transfers", f"{club.name} released {player.name}.", club, player)
    vacate_captaincy(game, club)


def sign_from_non_league(
    game: Game, club: Club, position: Position, dice: Dice, *, to_play: bool = False
) -> Player:
    """Sign the best player for a position that the club can afford.

    A player keeps his ban when he moves, so a banned player is skipped if `to_play` is true.
    """
    market, team = game.settings.market, game.settings.team
    has_room = multi_position(club.players) < team.most_multi_position
    pool = [
        player
        for player in game.free_players
        if position in QUALIFIED[player.position]
        and player.released_by != club.number
        and player.released_in != game.season
        and (has_room or not player.is_multi_position)
        and not (to_play and player.ban)
        and market.non_league_price * player.skill <= club.cash
    ]
    if pool:
        player = max(dice.shuffled(pool), key=lambda each: each.skill)
        fee = market.non_league_price * player.skill
        game.free_players.remove(player)
        # He has been away since an earlier season, so he is rested.
        player.released_by = player.released_in = None
        player.endurance = team.most_endurance
        player.forget_season()
    else:
        skill, fee = _journeyman_terms(club.cash, market)
        player = new_player(
            game.new_identity(purpose=f"signing {club.number}"),
            position,
            market.journeyman_age,
            skill,
        )
    player.embargo = market.non_league_embargo
    club.sign(player)
    rename_if_namesake(game, club, player)
    game.debit(club, fee, "k", f"Non-league signing: {player.name}", ("player", player.number))
    game.journal.transfers.append(
        Transfer(kind="signing", player=player.number, buyer=club.number, price=fee)
    )
    price = f"{fee:,}k" if fee else "no fee"
    news = f"{club.name} signed {player.name} from the non-league for {price}."
    game.tell("Transfers", news, club, player)
    return player


def _journeyman_terms(cash: int, market: MarketSettings) -> tuple[int, int]:
    """The SL and fee of the best new player that the cash pays for. The lowest SL is free."""
    for skill in range(market.journeyman_skill, market.free_journeyman_skill, -1):
        if (fee := market.non_league_price * skill) <= cash:
            return skill, fee
    return market.free_journeyman_skill, 0
