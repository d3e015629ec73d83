"""A league's honours from before it moved in."""

from dataclasses import dataclass

from clubs.models import Club
from engine.names.spelling import name_key
from engine.sheets import Sheet
from leagues.models import Game
from matches.models import Honour

# Clubs that have folded are numbered well clear of any that the GM may add.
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
    players = {name_key(name): pk for name, pk in game.players.values_list("name", "pk")}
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
    Honour.objects.bulk_create(
        Honour(
            game=game,
            turn=0,
            season=honour.season,
            title=honour.title,
            club=clubs[name_key(honour.club)],
            player_id=players.get(name_key(honour.player)),
            former_player="" if name_key(honour.player) in players else honour.player,
            manager=honour.manager,
        )
        for honour in honours
    )
