"""The board's targets in a solo game, and how each season stands against its target."""

from dataclasses import dataclass

from auctions.state import load_state
from engine.board import Verdict, give_verdict, set_target
from gamemaster.models import BoardTarget
from leagues.models import Game
from leagues.seasons import season_calendar
from matches.models import Standing
from matches.standings import standings

SEASONS_SHOWN = 2


@dataclass(frozen=True)
class Review:
    target: BoardTarget
    standing: Standing
    verdict: Verdict | None  # None until the season's last match has been played.


def set_seasons_target(game: Game) -> None:
    """Set the open season's target, unless it has one. The caller holds the game's lock."""
    club, season = game.clubs.get(manager=game.solo_player_id), game.open_session.season
    if club.targets.filter(division__season=season).exists():
        return
    division = game.competitions.filter(
        season=season, kind="division", league=club.league, division=club.division
    )
    zones = [row.table_zone for row in standings(division)]
    target = set_target(load_state(game), club.number, zones)
    club.targets.create(division=division.get(), place=target.place, text=target.text)


def reviews(game: Game) -> list[Review]:
    """This season's, and then last season's."""
    session = game.open_session
    is_over = season_calendar(game, session.season)[session.number].follows_last_match
    targets = BoardTarget.objects.filter(club__game=game).select_related("division")
    found = []
    for target in targets.order_by("-division__season")[:SEASONS_SHOWN]:
        row = standings(game.competitions.filter(pk=target.division_id)).get(club=target.club_id)
        is_final = is_over or target.division.season < session.season
        verdict = give_verdict(target.place, row.place, row.table_zone) if is_final else None
        found.append(Review(target, row, verdict))
    return found
