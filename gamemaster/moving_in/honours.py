"""A league's honours from before it moved in."""

from collections import defaultdict
from dataclasses import dataclass

from clubs.models import Club
from engine.names.spelling import name_key
from engine.spreadsheets import Sheet
from leagues.models import Game
from matches.models import Honour
from players.models import Player

# Clubs that no longer exist get numbers far from those of clubs that the GM may add.
FIRST_FORMER_CLUB = 1001


@dataclass(frozen=True)
class PastHonour:
    season: int
    title: str
    club: str
    player: str
    manager: str


def read_honours(sheet: Sheet, first_season: int) -> list[PastHonour]:
    if sheet.lines and first_season == 1:
        sheet.fault(
            "A game that starts at season 1 has no past. Give the season that it starts at."
        )
        return []
    return [
        PastHonour(
            season=row.number("season", "season", 1, first_season - 1),
            title=row.name("title", "title", longest=55),
            club=row.name("club", "club's name"),
            player=row.name("name", "player's name", ""),
            manager=row.name("manager", "manager's name", ""),
        )
        for row in sheet
    ]


def save_honours(game: Game, honours: list[PastHonour]) -> None:
    clubs = {name_key(club.name): club for club in game.clubs.all()}
    players = defaultdict(list)
    for player in game.players.all():
        players[name_key(player.name)].append(player)
    model, number = game.clubs.all()[0], FIRST_FORMER_CLUB
    for honour in honours:
        if name_key(honour.club) not in clubs:
            clubs[name_key(honour.club)] = game.clubs.create(
                number=number,
                name=honour.club,
                seat=Club.Seat.COMPUTER,
                league=1,
                division=0,
                active=False,
                detail=model.detail,
            )
            number += 1
    rows = []
    for honour in honours:
        club = clubs[name_key(honour.club)]
        winner = _winner(players[name_key(honour.player)], club)
        rows.append(
            Honour(
                game=game,
                turn=0,
                season=honour.season,
                title=honour.title,
                club=club,
                player=winner,
                former_player="" if winner else honour.player,
                manager=honour.manager,
            )
        )
    Honour.objects.bulk_create(rows)


def _winner(named: list[Player], club: Club) -> Player | None:
    """If several players have the name, the winner is the one still at the honour's club."""
    if len(named) == 1:
        return named[0]
    return next((player for player in named if player.club_id == club.pk), None)
