"""Carries on a division: the listed matches stay as they are, and the others are scheduled."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from engine import moving_in
from engine.dice import Dice
from engine.game import AnyGame
from engine.mid_season.matches import KnownMatch, enter, turns
from engine.mid_season.spreading import even_out_venues, spread_over_rounds
from engine.season.calendar import ScheduledCompetition
from engine.season.fixtures import Pairing
from engine.spreadsheets import Sheet
from engine.words import in_matches


def carry_on_division(
    game: AnyGame,
    division: ScheduledCompetition,
    matches: Sequence[KnownMatch],
    seed: str,
    *,
    sessions: Sequence[int],
    most_in_session: int,
    sheet: Sheet,
) -> None:
    """Replace the fixtures that the division was given for a whole season.

    Call `date_results` first. `sessions` has the session of each round of a whole season, so a
    session with two rounds is in it twice. `sheet` gets the fault if the matches left don't fit.
    """
    listed = [match for match in matches if match.competition == division.key]
    drawn, now = game.fixtures_of(division.key), game.session.number
    if not listed and all(fixture.session >= now for fixture in drawn):
        return
    game.fixtures = [fixture for fixture in game.fixtures if fixture.competition != division.key]
    listed, missing = _meetings(game, division, listed, [fixture.clubs for fixture in drawn])
    placed = [match for match in listed if match.session is not None]
    for match, turn in zip(placed, turns(placed), strict=True):
        enter(game, match, match.round or f"Round {turn}")
        if not match.result and (match.session or 0) > sessions[-1]:
            match.fault(f"League matches end in session {sessions[-1]}.")
    waiting = [match for match in listed if match.session is None]
    pairs = [match.clubs for match in waiting] + missing
    if not pairs:
        return
    fixed = [(match.clubs, match.session or 0) for match in placed if not match.result]
    to_play = Counter(club for pair in (*pairs, *(pair for pair, _ in fixed)) for club in pair)
    needed = max(*to_play.values(), ceil(to_play.total() / 2 / (len(division.groups[""]) // 2)))
    left = [session for session in sessions if session >= now]
    if needed > len(left) * most_in_session // max(Counter(left).values(), default=1):
        left = sorted(set(left)) or list(range(now, sessions[-1] + 1))
    if needed > len(set(left)) * most_in_session:
        sheet.fault(
            f"{division.name} has {in_matches(len(pairs) + len(fixed))} with no score, such as "
            f"{' v '.join(game.clubs[club].name for club in pairs[0])}. They don't fit between "
            f"session {now} and the league's end in session {sessions[-1]}. List this season's "
            "results, or move in at an earlier session."
        )
        return
    if needed > len(left) or not fixed:
        left = [left[((index + 1) * len(left) - 1) // needed] for index in range(needed)]
    rounds = spread_over_rounds(pairs, fixed, left, Dice(seed, "carry on", division.key))
    so_far = max(turns(match for match in placed if match.result), default=0)
    names = [match.round for match in waiting] + [""] * len(missing)
    for index, pair, name in sorted(zip(rounds, pairs, names, strict=True)):
        game.schedule(division.key, name or f"Round {so_far + index + 1}", left[index], *pair)
    if missing:
        text = f"{division.name}: the site scheduled {in_matches(len(missing))} that no row lists."
        moving_in.note(game, text)


def _are_two_matches(one: KnownMatch, other: KnownMatch) -> bool:
    """Whether two rows with the same home club are a swapped venue, and not a row given twice."""
    given = all(match.round and match.listed.session is not None for match in (one, other))
    return given and one.round != other.round


def _meetings(
    game: AnyGame, division: ScheduledCompetition, listed: list[KnownMatch], drawn: list[Pairing]
) -> tuple[list[KnownMatch], list[Pairing]]:
    """The listed matches without any repeats, and the meetings that are not listed.

    A division that would meet once meets twice if a whole round of return matches is listed.
    """
    size, venues = len(division.groups[""]), {match.clubs for match in listed}
    twice = len(drawn) == size * (size - 1)
    if not twice and len(venues) - len({match.pair for match in listed}) >= size // 2:
        twice, drawn = True, drawn + [(away, home) for home, away in drawn]

    def meeting(pair: Pairing) -> tuple[int, ...]:
        return pair if twice else tuple(sorted(pair))

    first: dict[tuple[int, ...], KnownMatch] = {}
    for match in listed:
        if (earlier := first.setdefault(meeting(match.clubs), match)) is match:
            continue
        home, away = (game.clubs[club].name for club in earlier.clubs)
        turned = match.clubs[::-1]
        if twice and turned not in venues | first.keys() and _are_two_matches(earlier, match):
            first[turned] = match
            moving_in.note(game, f"{home} are at home in both league matches against {away}.")
        else:
            often = "once at each ground" if twice else "once"
            match.fault(
                f"{home} v {away} is already in {earlier.listed.row.where}, and clubs in "
                f"{division.name} meet {often}."
            )
    missing = [pair for pair in drawn if meeting(pair) not in first]
    if not twice:
        missing = even_out_venues(missing, [match.clubs for match in first.values()])
    return list(first.values()), missing
