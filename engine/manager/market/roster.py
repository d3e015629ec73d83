"""The limits on a roster in the market, and what happens when the captain leaves."""

from collections.abc import Iterable, Iterator, Sequence

from engine.manager.clubs import Club, Player
from engine.manager.state import Game
from engine.market.limits import check_squad_size
from engine.problems import Problem


def multi_position(players: Iterable[Player]) -> int:
    return sum(player.is_multi_position for player in players)


def check_roster(
    game: Game, field: str, club: Club, leaving: Sequence[Player], joining: Sequence[Player]
) -> Iterator[Problem]:
    team, change = game.settings.team, len(joining) - len(leaving)
    if reason := check_squad_size(club, change, team.fewest_players, team.most_players):
        floor = game.settings.market.fewest_in_preseason
        if game.session.kind != "preseason":
            yield Problem(field, reason)
        elif too_few := check_squad_size(club, min(0, change), floor, team.most_players):
            yield Problem(field, too_few)
        else:
            cure = "players are signed for it" if change < 0 else "the oldest retire"
            text = f"{reason} That is allowed in preseason, but at its first match {cure}."
            yield Problem(field, text, warning=True)
    now = multi_position(club.players)
    after = now + multi_position(joining) - multi_position(leaving)
    if after > max(now, team.most_multi_position):
        yield Problem(
            field,
            f"{club.name} would have {after} multi-position players, "
            f"and may have at most {team.most_multi_position}.",
        )
    for player in leaving:
        if player.number == club.captain:
            text = f"{player.name} is the captain of {club.name}, which will need a new one."
            yield Problem(field, text, warning=True)


def vacate_captaincy(game: Game, club: Club) -> int | None:
    """If the captain has left, tell the club, and return his number."""
    captain = club.captain
    if captain is None or club.player(captain):
        return None
    club.captain = None
    game.tell("Captain", "Your captain has left. Name a new one.", club, audience="club")
    return captain
