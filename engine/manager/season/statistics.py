"""The figures that the season keeps from each competitive match."""

from typing import assert_never

from engine.journal import Played
from engine.manager.match import Appearance, Match, Report
from engine.manager.season.records import PlayerRecord
from engine.manager.season.referees import referee_of
from engine.manager.state import Game
from engine.season.calendar import CompetitionKind


def record_statistics(game: Game) -> None:
    kinds = {competition.key: competition.kind for competition in game.competitions}
    for played in game.journal.played:
        match kind := kinds[played.fixture.competition]:
            case "division" | "cup" | "play-off":
                _record_match(game, played, kind)
            case "friendly":
                pass
            case _:
                assert_never(kind)


def _record_match(game: Game, played: Played, kind: CompetitionKind) -> None:
    fixture, match, report = played.fixture, played.match, played.report
    assert isinstance(match, Match) and isinstance(report, Report)
    referee = referee_of(game, fixture)
    referee.matches += 1
    for club, sheet, side in (
        (fixture.home, match.home, report.home),
        (fixture.away, match.away, report.away),
    ):
        referee.yellow += side.yellow
        referee.red += side.red
        referee.penalties += side.penalties
        if kind == "cup" and not fixture.stage:
            dps = game.group_dps.setdefault(fixture.competition, {})
            dps[club] = dps.get(club, 0) + sum(each.discipline_points for each in side.appearances)
        youths = {each.name for each in (*sheet.players, *sheet.substitutes) if each.age == 0}
        for appearance in side.appearances:
            name = appearance.name
            number = played.squads[club][name][0]
            if number not in game.records:
                game.records[number] = PlayerRecord(name=name, club=club, youth=name in youths)
            record = game.records[number]
            record.name, record.club = name, club
            record.unrated_matches = game.unrated_matches.get(club, 0)
            _add(record, appearance, in_league=kind == "division")


def _add(record: PlayerRecord, appearance: Appearance, *, in_league: bool) -> None:
    record.matches += 1
    record.minutes += appearance.minutes
    record.dps += appearance.discipline_points
    record.goals += appearance.goals
    if not in_league:
        return
    record.league_matches += 1
    record.league_minutes += appearance.minutes
    record.league_dps += appearance.discipline_points
    record.rating_hundredths += round(100 * (appearance.rating or 0))
    if appearance.position == "GK":
        record.minutes_in_goal += appearance.minutes
        record.shots_faced += appearance.shots_faced
        record.conceded += appearance.conceded
