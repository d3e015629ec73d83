"""What the optional rules add to a session's steps. Each does nothing while it is switched off."""

from engine.mswl.clubs import Club
from engine.mswl.match import SideReport
from engine.mswl.optional.acclimation import acclimate, fit_acclimation_to_rules
from engine.mswl.optional.rivals import announce_rivals, reward_rival
from engine.mswl.state import Game
from engine.season.calendar import Fixture


def after_match(game: Game, club: Club, fixture: Fixture, side: SideReport) -> None:
    reward_rival(game, club, fixture)
    players = {player.name: player for player in club.players}
    for appearance in side.appearances:
        acclimate(game, club, players[appearance.name], appearance.position)


def start_season(game: Game, club: Club) -> None:
    """This comes after the season's rules are adopted and its calendar is built."""
    fit_acclimation_to_rules(game, club)
    announce_rivals(game, club)
