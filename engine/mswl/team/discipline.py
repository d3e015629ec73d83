"""Disciplinary Points and suspensions (section 6)."""

from engine.clubs import matches_of_ban
from engine.mswl.clubs import Club, Player
from engine.mswl.season.calendar import LAST_REGULAR, PLAY_OFF_SESSION
from engine.mswl.state import Game
from engine.words import in_matches


def ban_in_force(player: Player, session: int) -> int:
    """The matches that the player must miss. A ban from session 10 waits for the next season."""
    return player.ban - (player.deferred_ban if session == PLAY_OFF_SESSION else 0)


def serve_bans(game: Game, club: Club, matches: int) -> None:
    for player in club.players:
        if game.session.number != PLAY_OFF_SESSION:
            # Aging misses a player who is at a non-league club, or who joins the game after it.
            player.deferred_ban = 0
        player.ban -= min(matches, ban_in_force(player, game.session.number))


def add_dps(game: Game, club: Club, player: Player, *, bookings: int, dismissals: int) -> None:
    rules, before = game.settings.discipline, player.dps
    player.dps += bookings * rules.booking_dps + dismissals * rules.dismissal_dps
    matches = matches_of_ban(before, player.dps, rules.dps_per_ban)
    if not matches:
        return
    player.ban += matches
    start = "the next session"
    if game.session.number == LAST_REGULAR:
        player.deferred_ban += matches
        start = "the start of next season"
    card = "sending-off" if dismissals else "latest booking"
    news = f"After his {card}, {player.name} of {club.name} is suspended for {in_matches(matches)}"
    game.tell("Suspensions", f"{news} from {start}.", club, player)
