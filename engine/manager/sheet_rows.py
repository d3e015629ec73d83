"""Writes a game's squads and clubs in the columns that moving in reads."""

from itertools import zip_longest

from engine.manager.clubs import Club, Player
from engine.manager.match.terms import ABILITY_NAMES
from engine.manager.mid_season.columns import group_dp_columns, rival_columns
from engine.manager.season.records import PlayerRecord
from engine.manager.state import Game
from engine.spreadsheets import Cells


def sheet_rows(game: Game) -> tuple[list[Cells], list[Cells]]:
    """The rows of the squads sheet, and those of the clubs sheet."""
    clubs = game.clubs.values()
    squads = [_player(game, club, player) for club in clubs for player in club.players]
    return squads, [_club(game, club) for club in clubs]


def _player(game: Game, club: Club, player: Player) -> Cells:
    blank = PlayerRecord(name=player.name, club=club.number, youth=player.is_youth)
    record = game.records.get(player.number, blank)
    rated = record.league_matches
    return {
        "club": club.name,
        "name": player.name,
        "position": player.position,
        "age": player.age,
        "skill": player.skill,
        "fitness": player.endurance,
        "progress": player.seasoning_minutes,
        "ban": player.ban,
        "dps": player.dps,
        "ability": ABILITY_NAMES[player.ability] if player.ability else "",
        "nationality": player.nationality,
        "pu": player.points_used,
        "embargo": player.embargo,
        "captain": "yes" if club.captain == player.number else "",
        "outofposition": player.minutes_out_of_position,
        "matches": record.matches,
        "minutes": record.minutes,
        "goals": record.goals,
        "leaguematches": rated,
        "leagueminutes": record.league_minutes,
        "leaguedps": record.league_dps,
        "rating": _decimal(record.rating_hundredths / (100 * rated), 4) if rated else "",
        "minutesingoal": record.minutes_in_goal,
        "shotsfaced": record.shots_faced,
        "conceded": record.conceded,
    }


def _club(game: Game, club: Club) -> Cells:
    columns = rival_columns(game)
    rivals = [game.clubs[rival].name for rival in club.rivals][: len(columns)]
    return {
        "club": club.name,
        "league": club.league,
        "division": club.division,
        "stadium": club.stadium,
        "nickname": club.nickname,
        "bank": club.cash,
        "cps": club.balance("CP"),
        "debt": club.debt("k"),
        "cp_debt": club.debt("CP"),
        "otf": club.otf,
        "morale": _decimal(club.morale, 6),
        "moralebonus": _decimal(club.morale_bonus, 6),
        **dict(zip_longest(columns, rivals, fillvalue="")),
        "place": club.last_place or "",
        "lastdivisionsize": club.last_division_size or "",
        "youthssigned": club.youths_signed,
        "paidfriendlies": club.paid_friendlies,
        "mvpbonuses": club.mvp_bonuses,
        "streak": " ".join(map(str, club.streak)),
        "lot": game.drawn_lots[club.number] + 1,
        **{
            column: game.group_dps.get(cup, {}).get(club.number, 0)
            for cup, column in group_dp_columns(club).items()
        },
        "unratedmatches": game.unrated_matches.get(club.number, 0),
    }


def _decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")
