"""Matches the rows of a results sheet to the game's clubs, competitions and sessions."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from engine import moving_in
from engine.game import AnyGame
from engine.league_records import LeagueRecords, ListedMatch
from engine.names.spelling import name_key
from engine.season.calendar import Decider, Fixture, Result, ScheduledCompetition
from engine.spreadsheets import quoted
from engine.words import in_matches

# A division of 20 that meets twice, with its cups, has about 25 rows for each club.
_MAX_ROWS_A_CLUB = 60
_LEAGUE = re.compile(r"\b(league|division|div|d(?=\d))(\b|\d)")
_NOT_LEAGUE = re.compile(r"cup\b|shield|trophy|plate\b|vase\b|bowl\b|friendl|play ?off|tournament")


@dataclass(kw_only=True)
class KnownMatch:
    """A listed match, with the game's numbers for its clubs and its key for the competition."""

    listed: ListedMatch
    competition: str | None  # None if the game doesn't have it.
    home: int
    away: int
    session: int | None  # `date_results` gives one to each played match.

    @property
    def clubs(self) -> tuple[int, int]:
        return self.home, self.away

    @cached_property
    def pair(self) -> frozenset[int]:
        return frozenset(self.clubs)

    @property
    def result(self) -> Result | None:
        return self.listed.result

    @property
    def round(self) -> str:
        text = self.listed.round
        return f"Round {text}" if text.isdecimal() else text

    def fault(self, message: str) -> None:
        self.listed.row.fault(message)


def plain_words(name: str) -> str:
    """Such as "fa cup" for "The F.A. Cup"."""
    words = re.findall(r"[^\W_]+", re.sub("[.']", "", name_key(name)))
    return " ".join(words).removeprefix("the ")


def could_be_league(words: str) -> bool:
    return not _NOT_LEAGUE.search(words)


def refuse_faults(records: LeagueRecords) -> None:
    """Refuse the move if any sheet has a fault, including the sheet that lists the matches."""
    sheets = [records.squads, records.clubs, *(match.row.sheet for match in records.matches)]
    moving_in.refuse_faults(*{id(sheet): sheet for sheet in sheets}.values())


def identify(
    game: AnyGame,
    listed: Sequence[ListedMatch],
    *,
    key_of: Callable[[str, int, int], str | None],
    sessions: Sequence[int],
    most_in_session: int,
) -> list[KnownMatch]:
    """The good rows, in playing order. Each bad row gets a fault, and is left out.

    The game must have its divisions, and `game.session` must be the session that will be open.
    `key_of(plain_words(name), home, away)` is the key of the cup or play-off of that name, or None.
    `sessions` are those of the season's sessions that can have matches.
    """
    named: dict[str, list[KnownMatch]] = defaultdict(list)
    for match in check_rows(game, listed, sessions):
        words = plain_words(match.listed.competition)
        match.competition = key_of(words, match.home, match.away)
        named[words].append(match)
    known = [match for words, same in named.items() for match in _in_divisions(game, words, same)]
    known = [match for same in _by_competition(known) for match in _in_playing_order(same)]
    _check_workloads(game, known, most_in_session)
    return known


def check_rows(
    game: AnyGame, listed: Sequence[ListedMatch], sessions: Sequence[int]
) -> list[KnownMatch]:
    """The rows whose clubs and sessions are good. This needs no divisions."""
    if len(listed) > _MAX_ROWS_A_CLUB * len(game.clubs):
        listed[0].row.sheet.fault(
            f"It has {len(listed):,} matches in season {game.season}, which is more than "
            f"{len(game.clubs)} clubs can play. Check the season column."
        )
        return []
    numbers, good = {name_key(club.name): club.number for club in game.clubs.values()}, []
    for each in listed:
        home, away = (_club(each, name, numbers) for name in (each.home, each.away))
        timely = _is_timely(game, each, sessions)
        if home is not None and home == away:
            each.row.fault(f"{game.clubs[home].name} can't play against itself.")
        elif home is not None and away is not None and timely:
            good.append(
                KnownMatch(
                    listed=each, competition=None, home=home, away=away, session=each.session
                )
            )
    return good


def _club(match: ListedMatch, name: str, numbers: dict[str, int]) -> int | None:
    number = numbers.get(name_key(name))
    if number is None:
        match.row.fault(f"No club called {quoted(name)} has a squad, so it can't play this season.")
    return number


def _is_timely(game: AnyGame, match: ListedMatch, sessions: Sequence[int]) -> bool:
    now, given, fault = game.session.number, match.session, None
    if given is not None and given not in sessions:
        span = f"{sessions[0]} to {sessions[-1]}"
        fault = f"It is in session {given}, but this season's matches are in sessions {span}."
    elif match.result and now <= sessions[0]:
        fault = (
            f"It has a score, but season {game.season} would start from its beginning. Say which "
            "session is to be played next, or start at the next season."
        )
    elif match.result and given is not None and given >= now:
        fault = (
            f"It has a score in session {given}, but session {now} is still to be played. Take "
            "out the score, or move in at a later session."
        )
    elif not match.result and given is not None and given < now:
        fault = (
            f"It has no score, but session {given} is over. Give its score, or a session from "
            f"{now} on."
        )
    if fault:
        match.row.fault(fault)
    return fault is None


def _in_divisions(game: AnyGame, words: str, matches: list[KnownMatch]) -> list[KnownMatch]:
    """Give each match its division, if this name is what the GM calls the league or a division."""
    if any(match.competition for match in matches) or not could_be_league(words):
        return matches
    division = {club: each.key for each in game.divisions for club in each.groups[""]}
    shared = [m for m in matches if division.get(m.home, "") == division.get(m.away)]
    if not _LEAGUE.search(words) and 4 * len(shared) < 3 * len(matches):
        return matches
    for match in matches:
        if division.get(match.home, "") == division.get(match.away):
            match.competition = division[match.home]
        else:
            home, away = (game.clubs[club].name for club in match.clubs)
            match.fault(
                f"This is a league match, but {home} and {away} are not in one division. Give each "
                "club the division that it plays this season in."
            )
    return shared


def _by_competition(matches: Iterable[KnownMatch]) -> Iterable[list[KnownMatch]]:
    found: dict[str, list[KnownMatch]] = defaultdict(list)
    for match in matches:
        found[match.competition or plain_words(match.listed.competition)].append(match)
    return found.values()


def _in_playing_order(matches: list[KnownMatch]) -> list[KnownMatch]:
    """Played matches come first. A column decides the order only if all those rows fill it in."""
    ordered = []
    for part in ([m for m in matches if m.result], [m for m in matches if not m.result]):
        part.sort(key=lambda match: match.listed.row.line)
        numbered = [re.fullmatch(r"round (\d{1,3})", plain_words(m.round)) for m in part]
        if all(numbered):
            part.sort(key=lambda match: int(plain_words(match.round).split()[1]))
        if all(match.listed.played_on for match in part):
            part.sort(key=lambda match: match.listed.played_on or date.min)
        if all(match.session is not None for match in part):
            part.sort(key=lambda match: match.session or 0)
        ordered += part
    return ordered


def _check_workloads(game: AnyGame, matches: list[KnownMatch], most: int) -> None:
    counts = Counter[tuple[int, int]]()
    for match in matches:
        if match.result or match.session is None or match.competition is None:
            continue
        for club in match.clubs:
            counts[club, match.session] += 1
            if counts[club, match.session] > most:
                match.fault(
                    f"{game.clubs[club].name} would have over {in_matches(most)} in session "
                    f"{match.session}, which is more than a club can play."
                )


def turns(matches: Iterable[KnownMatch]) -> list[int]:
    """For each match, the earliest round that it can be in, if no club plays twice in a round."""
    latest, found = Counter[int](), []
    for match in matches:
        found.append(turn := max(latest[club] for club in match.clubs) + 1)
        latest[match.home] = latest[match.away] = turn
    return found


def date_results(game: AnyGame, matches: Sequence[KnownMatch], sessions: Sequence[int]) -> None:
    """Spread the played matches that have no session over the past ones among `sessions`."""
    past = [session for session in sessions if session < game.session.number]
    for same in _by_competition(match for match in matches if match.result):
        rounds = turns(same)
        last = max(rounds)
        for match, turn in zip(same, rounds, strict=True):
            if match.session is None:
                match.session = past[(turn * len(past) - 1) // last]


def enter(
    game: AnyGame,
    match: KnownMatch,
    round: str,
    *,
    stage: int = 0,
    neutral: bool = False,
    decider: Decider = "none",
) -> Fixture:
    """Add a match that has its session and competition. A played one needs no decider."""
    assert match.competition is not None and match.session is not None
    fixture = game.schedule(
        match.competition, round, match.session, *match.clubs, stage=stage, neutral=neutral
    )
    fixture.result = match.result
    if match.result is None or fixture.winner is not None:
        fixture.decider = decider
    return fixture


def keep_other_competitions(game: AnyGame, matches: Sequence[KnownMatch]) -> None:
    """Keep the results of competitions that the rules don't have. No more of them is played."""
    for same in _by_competition(match for match in matches if match.competition is None):
        name, played = same[0].listed.competition, [match for match in same if match.result]
        text = f"The rules have no competition called {quoted(name)}, so no more of it is played."
        if played:
            key = _unused_key(game, name)
            game.competitions.append(
                ScheduledCompetition(
                    key=key, name=name, kind="friendly" if "friendl" in key else "cup"
                )
            )
            for match in played:
                match.competition = key
                enter(game, match, match.round or "Match")
            text += f" Kept with a score: {in_matches(len(played))}."
        if unplayed := len(same) - len(played):
            text += f" Left out, with no score: {in_matches(unplayed)}."
        moving_in.note(game, text)


def _unused_key(game: AnyGame, name: str) -> str:
    letters = unicodedata.normalize("NFKD", plain_words(name)).encode("ascii", "ignore").decode()
    key = "-".join(letters[:30].split()) or "other"
    taken = {each.key for each in game.competitions}
    spare = (key, *(f"{key}-{number}" for number in range(2, len(taken) + 3)))
    return next(each for each in spare if each not in taken)
