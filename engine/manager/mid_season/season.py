"""Puts the listed matches into the season, and opens the session at which the league arrives."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.league_records import LeagueRecords, ListedMatch
from engine.manager.mid_season.calendar import last_match_session, lengthen_season
from engine.manager.mid_season.cups import carry_on_cup
from engine.manager.mid_season.play_offs import carry_on_play_offs
from engine.manager.season.calendar import MAX_LEAGUE_MATCHES, MAX_MATCHES, spread
from engine.manager.season.cups import LEAGUE_CUP, MANAGER_CUP, cups
from engine.manager.season.divisions import PLAY_OFFS
from engine.manager.season.formats import league_rounds
from engine.manager.season.friendlies import FRIENDLIES, check_friendly
from engine.manager.season.leagues import league_key
from engine.manager.season.referees import allocate_referees, renew_referees
from engine.manager.season.standings import current_tables
from engine.manager.season.start import open_market
from engine.manager.state import Game
from engine.mid_season.adjustments import carry_on_adjustments
from engine.mid_season.league import carry_on_division
from engine.mid_season.matches import (
    date_results,
    enter,
    identify,
    keep_other_competitions,
    plain_words,
)
from engine.problems import Problem, Refused


def carry_on_season(game: Game, records: LeagueRecords, seed: str) -> None:
    """Call this after `lay_out_season`. A row that can't be right gets a fault."""
    now = records.session or 0
    # The calendar is not settled until the rows are read, and they need only this number.
    game.session = replace(game.session, number=now)
    sheet = records.matches[0].row.sheet if records.matches else records.squads
    sessions = range(1, last_match_session(game, records.matches) + 1)
    friendlies = [each for each in records.matches if _is_friendly(each)]
    known = identify(
        game,
        [each for each in records.matches if not _is_friendly(each)],
        key_of=partial(_key_of, game),
        sessions=sessions,
        most_in_session=MAX_MATCHES,
    )
    carry_on_adjustments(game, records.adjustments, partial(_key_of, game))
    lengthen_season(game, known, sessions[-1])
    if not 0 <= now <= (last := game.calendar[-1].number):
        rule = f"This league's season has sessions 0 (preseason) to {last} (the awards)"
        raise Refused(Problem("session", f"{rule}, so it can't move in at session {now}."))
    game.session = game.calendar[now]
    for division in game.divisions:
        listed = [match for match in known if match.competition == division.key]
        rounds = spread(league_rounds(len(division.groups[""])), game.plan.league_rounds)
        date_results(game, listed, rounds)
        carry_on_division(
            game,
            division,
            listed,
            seed,
            sessions=rounds,
            most_in_session=MAX_LEAGUE_MATCHES,
            sheet=sheet,
        )
    carry_on_play_offs(game, known, sheet)
    for cup in cups(game):
        carry_on_cup(game, cup, [match for match in known if match.competition == cup.key], seed)
    others = [match for match in known if match.competition is None]
    date_results(game, others, sessions)
    keep_other_competitions(game, others)
    _carry_on_friendlies(game, friendlies)


def open_season(game: Game, seed: str) -> None:
    if game.session.kind == "preseason":
        game.tell("Season", f"Preseason is open for season {game.season}.")
    else:
        game.tell("Season", f"Season {game.season} carries on from {game.session.in_sentence}.")
    renew_referees(game, seed)
    allocate_referees(game, seed)
    open_market(game, seed)
    game.journal.tables += current_tables(game)


def _key_of(game: Game, words: str, home: int, away: int) -> str | None:
    league = game.clubs[home].league
    if re.search(r"\bmanager\S* cup\b", words):
        return MANAGER_CUP
    if league != game.clubs[away].league:
        return None
    if re.search(r"\bleague cup\b", words):
        return league_key(league, LEAGUE_CUP)
    key = league_key(league, PLAY_OFFS)
    has_play_offs = any(each.key == key for each in game.competitions)
    return key if has_play_offs and re.search(r"\bplay ?offs?\b", words) else None


def _is_friendly(match: ListedMatch) -> bool:
    return re.search(r"\bfriendl(y|ies)$", plain_words(match.competition)) is not None


def _carry_on_friendlies(game: Game, listed: Sequence[ListedMatch]) -> None:
    known = identify(
        game,
        listed,
        key_of=lambda *_: FRIENDLIES,
        sessions=range(game.plan.final + 1),
        most_in_session=len(listed),  # `check_friendly` has the limit.
    )
    for match in known:
        if match.session is None:
            match.session = 0 if match.result else game.session.number
        if not match.result and (problems := check_friendly(game, *match.clubs, match.session)):
            match.fault(problems[0].message)
        else:
            enter(game, match, "Friendly")
