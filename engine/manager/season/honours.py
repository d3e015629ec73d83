"""Putting a title on record, and in the news."""

from engine.journal import Honour
from engine.manager.state import Game


def honour(
    game: Game,
    title: str,
    club: int,
    news: str,
    *,
    competition: str = "",
    player: int | None = None,
) -> None:
    game.journal.honours.append(
        Honour(season=game.season, title=title, club=club, player=player, competition=competition)
    )
    winner = game.clubs[club]
    game.tell("Honours", news, winner, None if player is None else winner.player(player))
