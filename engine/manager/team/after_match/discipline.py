"""Discipline points and suspensions."""

from collections.abc import Mapping

from engine.clubs import matches_of_ban
from engine.manager.clubs import Club
from engine.manager.state import Game
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.after_match.physio import matches_in_words


def discipline(outing: Outing) -> None:
    """Take one match off every ban, and add the DPs for this match's cards."""
    for player in outing.club.players:
        player.ban = max(player.ban - 1, 0)
    for player, appearance in outing.played:
        player.dps += appearance.discipline_points


def suspensions(game: Game, club: Club, earlier_dps: Mapping[int, int]) -> None:
    """Give the bans of Table 16 at the end of a session.

    `earlier_dps` has each player's DPs at the start of the session.
    """
    step = game.settings.team.suspension_dps
    for player in club.players:
        if matches := matches_of_ban(earlier_dps.get(player.number, 0), player.dps, step):
            player.ban += matches
            text = (
                f"{player.name} ({club.name}) has reached {player.dps} DPs and is suspended for "
                f"{matches_in_words(player.ban)}."
            )
            game.tell("Suspensions", text, club, player)
