"""The computer manager's roster and preseason."""

from engine.manager.clubs import Club
from engine.manager.market.non_league import release
from engine.manager.match.terms import QUALIFIED
from engine.manager.state import Game
from engine.manager.team.budget import useful_cps
from engine.manager.team.costs import affordable_cps
from engine.manager.team.judgement import REGULARS, neediest_position, promise
from engine.manager.team.orders import Preseason
from engine.manager.team.staffroom import enrol_youth, why_no_youth

YOUTHS = 2  # The club has enough match minutes to season this many.
PLACES_FOR_AUCTIONS = 2
CASH_FOR_AUCTIONS = 700


def computer_choices(game: Game, club: Club) -> Preseason:
    """Buy all the cheap CPs, and dear ones with spare cash. The assistant chooses the rest."""
    settings = game.settings
    room = useful_cps(game, club)
    cheap = affordable_cps(club.cash, min(settings.team.cheap_cps, room), settings)
    return Preseason(cps=max(cheap, affordable_cps(club.cash - CASH_FOR_AUCTIONS, room, settings)))


def manage_roster(game: Game, club: Club, taken: set[str]) -> None:
    """Take on youths, and release the least promising players to leave room for the auctions."""
    rules = game.settings.team
    while (
        sum(p.is_youth for p in club.players) < YOUTHS or len(club.players) < rules.fewest_players
    ):
        if why_no_youth(game, club):
            break
        enrol_youth(
            game, club, neediest_position(club), game.new_identity(taken, f"youth {club.number}")
        )
    while len(club.players) > max(rules.most_players - PLACES_FOR_AUCTIONS, rules.fewest_players):
        kinds = [QUALIFIED[player.position][0] for player in club.players]
        surplus = [
            player
            for player, kind in zip(club.players, kinds, strict=True)
            if kinds.count(kind) > REGULARS[kind]
        ]
        release(game, club, min(surplus or club.players, key=lambda p: p.skill + promise(p)))
