"""Reads the columns that say what has happened to a club and its players so far this season."""

import re
from collections import Counter
from collections.abc import Sequence
from math import ceil

from engine import moving_in
from engine.manager.clubs import Club, Player
from engine.manager.corrections import MAX_MINUTES
from engine.manager.season.cups import LEAGUE_CUP, MANAGER_CUP
from engine.manager.season.leagues import league_key
from engine.manager.season.records import PlayerRecord
from engine.manager.state import Game
from engine.manager.team.assistants_choices import assistants_captain, completed_rivals
from engine.manager.team.staffroom import why_not_captain
from engine.names.spelling import name_key
from engine.spreadsheets import Row, quoted

Arrived = Sequence[tuple[Club, moving_in.Arrival]]

# A limit far above any real use.
MAX_COUNT = 999
YES = ("yes", "y", "true", "1", "x", "c", "(c)", "*", "captain", "✓")
NO = ("", "no", "n", "false", "0")


def group_dp_columns(club: Club) -> dict[str, str]:
    """The column for the club's DPs in each cup's groups, by the cup's key."""
    return {league_key(club.league, LEAGUE_CUP): "leaguecupdps", MANAGER_CUP: "managercupdps"}


def rival_columns(game: Game) -> list[str]:
    return [f"rival{number + 1}" for number in range(game.settings.team.rivals)]


def read_season_so_far(game: Game, arrived: Arrived) -> None:
    """Call this after `lay_out_season`, which clears a season's figures."""
    numbers = {name_key(club.name): club.number for club in game.clubs.values()}
    lots = {}
    for club, arrival in arrived:
        details = arrival.details
        _read_club(game, club, details)
        _read_rivals(game, club, details, numbers)
        lots[club.number] = details.number("lot", "drawn lot", 1, MAX_COUNT, MAX_COUNT + 1)
        for player, row in zip(club.players, arrival.squad, strict=True):
            _read_captain(game, club, player, row)
            _read_record(game, club, player, row)
    drawn = sorted(game.drawn_lots, key=lots.__getitem__)
    game.drawn_lots = {club: lot for lot, club in enumerate(drawn)}


def complete_preseason(game: Game, arrived: Arrived) -> None:
    """Make the choices that a preseason would have made, where the file gives none."""
    if not any(club.captain for club, _ in arrived):
        for club, _ in arrived:
            captain = assistants_captain(game, club)
            club.captain = captain.number if captain else None
        moving_in.note(game, "No captains were given, so each Assistant Coach has chosen one.")
    rivals = {club.number: list(completed_rivals(game, club, ())) for club, _ in arrived}
    if short := [club for club, _ in arrived if len(club.rivals) < len(rivals[club.number])]:
        for club in short:
            club.rivals = rivals[club.number]
        who = "each club" if len(short) == len(arrived) else ", ".join(c.name for c in short)
        moving_in.note(game, f"The Assistant Coach has named the missing rivals for {who}.")
    _allow_for_unrated_matches(game)


def _allow_for_unrated_matches(game: Game) -> None:
    if any(record.league_matches for record in game.records.values()):
        return
    league = [f for each in game.divisions for f in game.fixtures_of(each.key) if f.result]
    game.unrated_matches = dict(Counter(club for fixture in league for club in fixture.clubs))
    for record in game.records.values():
        record.unrated_matches = game.unrated_matches.get(record.club, 0)
    if league:
        moving_in.note(
            game,
            "No ratings were given, so the awards for players and goalkeepers go by the league "
            "matches that are still to come. Any goals that were given count for the Golden Boot.",
        )


def _read_club(game: Game, club: Club, row: Row) -> None:
    team = game.settings.team
    club.morale = _decimal(row, "morale", "morale", 1, club.morale)
    most_bonus = game.settings.season.most_morale_bonus
    club.morale_bonus = _decimal(row, "moralebonus", "morale bonus", most_bonus, 0.0)
    club.youths_signed = row.number("youthssigned", "count of youths", 0, team.youths_a_season, 0)
    club.mvp_bonuses = row.number("mvpbonuses", "count of MVP bonuses", 0, MAX_COUNT, 0)
    club.paid_friendlies = row.number("paidfriendlies", "count of friendlies", 0, MAX_COUNT, 0)
    if re.fullmatch(r"(\d{1,4}([ ,;+]+|$))*", streak := row.text("streak")):
        club.streak = [int(points) for points in re.findall(r"\d+", streak)][-team.mvp_matches :]
    else:
        row.wrong("MVP streak", streak, "the points from each match, such as 3 1 3")
    for cup, column in group_dp_columns(club).items():
        if dps := row.number(column, "DP total in a cup's groups", 0, MAX_COUNT, 0):
            game.group_dps.setdefault(cup, {})[club.number] = dps
    if unrated := row.number("unratedmatches", "count of unrated matches", 0, MAX_COUNT, 0):
        game.unrated_matches[club.number] = unrated


def _read_rivals(game: Game, club: Club, row: Row, numbers: dict[str, int]) -> None:
    together = row.text("rivals")
    names = [together] if name_key(together) in numbers else re.split("[;,/]", together)
    for name in filter(None, map(str.strip, (*names, *map(row.text, rival_columns(game))))):
        rival = numbers.get(name_key(name))
        if rival is None or rival == club.number:
            row.fault(f"A rival must be another club with a squad, and {quoted(name)} is not.")
        elif rival not in club.rivals:
            club.rivals.append(rival)
    if len(club.rivals) > (most := game.settings.team.rivals):
        row.fault(f"It has {len(club.rivals)} rivals, and the rules allow {most}.")


def _read_captain(game: Game, club: Club, player: Player, row: Row) -> None:
    if name_key(text := row.text("captain")) in NO:
        return
    if name_key(text) not in YES:
        row.wrong("captain's mark", text, "yes or blank")
    elif club.captain is not None:
        row.fault(f"{club.name} has a captain already.")
    elif fault := why_not_captain(game, club, player.number):
        row.fault(fault)
    else:
        club.captain = player.number


def _read_record(game: Game, club: Club, player: Player, row: Row) -> None:
    def figure(column: str, what: str, default: int = 0) -> int:
        return row.number(column, what, 0, MAX_MINUTES, default)

    length = game.settings.match.minutes
    record = PlayerRecord(name=player.name, club=club.number, youth=player.is_youth)
    record.goals = figure("goals", "count of goals")
    record.matches = figure("matches", "count of matches")
    record.minutes = figure("minutes", "count of minutes", record.matches * length)
    record.matches = record.matches or ceil(record.minutes / length)
    matches = figure("leaguematches", "count of league matches")
    minutes = figure("leagueminutes", "count of league minutes", matches * length)
    rating = _decimal(row, "rating", "rating", game.settings.match.most_rating, 0.0)
    if row.text("rating"):  # Without it, those matches would count as ratings of 0.
        record.league_matches = matches or ceil(minutes / length) or record.matches
        record.league_minutes = minutes or record.minutes
        record.rating_hundredths = round(100 * rating * record.league_matches)
    record.league_dps = figure("leaguedps", "DP total in the league")
    record.minutes_in_goal = figure("minutesingoal", "count of minutes in goal")
    record.shots_faced = figure("shotsfaced", "count of shots faced")
    record.conceded = figure("conceded", "count of goals conceded")
    record.dps, record.unrated_matches = player.dps, game.unrated_matches.get(club.number, 0)
    if record.goals or record.matches or record.league_matches or record.minutes_in_goal:
        game.records[player.number] = record


def _decimal(row: Row, column: str, what: str, most: float, default: float) -> float:
    if not (text := row.text(column)):
        return default
    digits = text.replace(",", ".")
    if re.fullmatch(r"[0-9]{0,4}\.?[0-9]{1,20}", digits) and float(digits) <= most:
        return float(digits)
    row.wrong(what, text, f"a number from 0 to {most:g}")
    return default
