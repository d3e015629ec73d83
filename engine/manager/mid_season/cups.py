"""Carries on a cup among the clubs still in it, or draws one that the file doesn't mention."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine import moving_in
from engine.manager.mid_season.groups import carry_on_groups, find_groups
from engine.manager.season.calendar import sessions
from engine.manager.season.cups import (
    MANAGER_CUP,
    crown,
    draw_groups,
    draw_round,
    entrants,
    group_qualifiers,
    group_sessions,
    in_bracket_order,
    knockout_sessions,
    plain_name,
    round_name,
    schedule_tie,
)
from engine.manager.season.formats import bracket_size
from engine.manager.state import Game
from engine.mid_season.cups import Knockout, Tie, clubs_in, read_knockout
from engine.mid_season.matches import KnownMatch, date_results, enter, plain_words
from engine.season.calendar import ScheduledCompetition, knockout_rounds
from engine.words import in_matches


def carry_on_cup(
    game: Game, cup: ScheduledCompetition, matches: list[KnownMatch], seed: str
) -> None:
    final, sheet = game.plan.final, matches[0].listed.row.sheet if matches else None
    outcome = _carry_on(game, cup, matches, seed) if matches else _draw_afresh(game, cup)
    if game.plan.final > final and sheet is not None:
        if game.session.kind == "awards":
            sheet.fault(
                f"The {plain_name(cup)} has no winner, so the awards can't be next. List its "
                "results up to the final, or move in at an earlier session."
            )
            return
        game.calendar = sessions(game.season, game.plan)
        game.session = game.calendar[game.session.number]
        outcome += f" To make room for it, the season's matches end in session {game.plan.final}."
    if outcome and (matches or game.session.kind != "preseason"):
        moving_in.note(game, f"The {plain_name(cup)} {outcome}")


def _draw_afresh(game: Game, cup: ScheduledCompetition) -> str:
    now, first = game.session.number, group_sessions(game, cup)[0]
    if now < first and cup.key == MANAGER_CUP:
        return f"will be drawn as usual, to begin in session {first}."
    if now <= first:
        draw_groups(game, cup)
        return "is in no row, so its groups have been drawn."
    clubs = entrants(game, cup)
    if now + knockout_rounds(len(clubs)) - 1 > knockout_sessions(game, cup)[-1]:
        game.competitions.remove(cup)
        return "is in no row, and there is no time left for it, so it is not played this season."
    _draw_next_round(game, cup, in_bracket_order(clubs), 1)
    return "is in no row, and it is too late for groups, so it has been drawn as a knockout."


def _carry_on(game: Game, cup: ScheduledCompetition, matches: list[KnownMatch], seed: str) -> str:
    """Returns the rest of a sentence that begins with the cup's name."""
    now, usual = game.session.number, (*group_sessions(game, cup), *knockout_sessions(game, cup))
    date_results(game, matches, usual if usual[0] < now else range(1, now))
    in_groups, ties = find_groups(game, cup, matches)
    if ties and (unplayed := [match for match in in_groups if not match.result]):
        for match in unplayed:
            match.fault(
                "This group match has no score, but the knockout has begun in "
                f"{ties[0].listed.row.where}. Give its score, or take one of them out."
            )
        return ""
    added = carry_on_groups(game, cup, in_groups, seed, over=bool(ties)) if cup.groups else 0
    if ties:
        return _carry_on_knockout(game, cup, ties)
    through = group_qualifiers(game, cup)
    last = max(fixture.session for fixture in game.fixtures_of(cup.key))
    if last < now:
        _draw_next_round(game, cup, in_bracket_order(through), 1)
        return f"has no more group matches, so its knockout is drawn among the best {len(through)}."
    _make_room(game, cup, knockout_rounds(len(through)), last + 1)
    text = "carries on in its groups."
    return text + (f" The site scheduled {in_matches(added)} that no row lists." if added else "")


def _carry_on_knockout(game: Game, cup: ScheduledCompetition, matches: list[KnownMatch]) -> str:
    seeds = group_qualifiers(game, cup) if cup.groups else entrants(game, cup)
    # The GM's tie-breaks may have put other clubs through than the tables here would.
    listed = clubs_in(matches)
    unlisted = [club for club in seeds if club not in listed][: max(0, len(seeds) - len(listed))]
    knockout = read_knockout(matches, listed + unlisted, after_groups=bool(cup.groups))
    latest, stage = knockout.rounds[-1], len(knockout.rounds)
    size = bracket_size(len(knockout.left) + sum(tie.winner is not None for tie in latest))
    _check_ties(knockout, size)
    if matches[0].listed.row.sheet.faults:
        return ""
    left = game.still_in[cup.key] = _bracket_line(knockout, seeds)
    drawn = _enter_rounds(game, cup, knockout, size)
    if len(left) == 1:
        crown(game, cup, left[0], sum(latest[-1].clubs) - left[0])
        return f"is over, and {game.clubs[left[0]].name} won it."
    if coming := [each.session for each in game.fixtures_of(cup.key) if not each.result]:
        _make_room(game, cup, knockout_rounds(len(left) - len(coming)), max(coming) + 1)
    else:
        _draw_next_round(game, cup, left, stage + 1)
    text = f"carries on as a knockout among {', '.join(game.clubs[club].name for club in left)}."
    if drawn:
        text += f" The site drew {in_matches(drawn)} to complete the round."
    if any(tie.played for tie in knockout.open_ties):
        text += " A tie that ended level is decided by one more match."
    return text


def _check_ties(knockout: Knockout, size: int) -> None:
    for tie in knockout.open_ties:
        for second in [match for match in tie.matches if not match.result][1:]:
            second.fault("A cup tie is one match, and these clubs have one to play already.")
    first = knockout.rounds[-1][0].matches[0]
    if size == 2 and re.search("semi|quarter", plain_words(first.round)):
        first.fault("The rows don't show who else is in this round. List its other ties.")


def _bracket_line(knockout: Knockout, seeds: Sequence[int]) -> list[int]:
    """The clubs that are left, in the rulebook's bracket if the ties follow it, or as listed."""
    places = {club: place for place, club in enumerate(in_bracket_order(seeds))}
    follows = all(
        set(tie.clubs) <= places.keys() and len({places[club] >> stage for club in tie.clubs}) == 1
        for stage, ties in enumerate(knockout.rounds, 1)
        for tie in ties
    )
    if follows:
        return sorted(knockout.left, key=places.__getitem__)
    listed = (club for ties in reversed(knockout.rounds) for tie in ties for club in tie.clubs)
    return [club for club in dict.fromkeys((*listed, *seeds)) if club in knockout.left]


def _enter_rounds(game: Game, cup: ScheduledCompetition, knockout: Knockout, size: int) -> int:
    """Enter the ties, and complete the latest round, of `size` clubs. Returns the ties drawn."""
    rounds, sizes = knockout.rounds, [size]
    for ties in reversed(rounds[:-1]):
        sizes.insert(0, max(2 * sizes[0], bracket_size(2 * len(ties))))
    session = _session_of_round(game, cup, knockout.open_ties, size)
    for stage, (ties, clubs) in enumerate(zip(rounds, sizes, strict=True), 1):
        for tie in ties:
            for match in tie.matches:
                match.session = match.session or session
                name = round_name(clubs)
                fixture = enter(game, match, name, stage=stage, neutral=True, decider="shootout")
                fixture.first_leg = tie.first_leg(match)
            if tie.played and tie in knockout.open_ties:
                schedule_tie(game, cup, round_name(clubs), session, tie.clubs, stage)
    busy = {club for tie in (*rounds[-1], *knockout.open_ties) for club in tie.clubs}
    idle = [club for club in game.still_in[cup.key] if club not in busy]
    surplus = len(knockout.left) - len(knockout.open_ties) - size // 2
    count = max(0, min(surplus, len(idle) // 2))
    playing, byes = idle[len(idle) - 2 * count :], idle[: len(idle) - 2 * count]
    for pair in zip(playing[::2], playing[1::2], strict=True):
        schedule_tie(game, cup, round_name(size), session, pair, len(rounds))
    if len(rounds) == 1:
        cup.byes = byes
    return count


def _session_of_round(game: Game, cup: ScheduledCompetition, ties: list[Tie], size: int) -> int:
    """Where the round's matches go if they have no session of their own."""
    given = [m.session for tie in ties for m in tie.matches if m.session and not m.result]
    planned, rounds = knockout_sessions(game, cup), knockout_rounds(size)
    usual = planned[-rounds] if rounds <= len(planned) else planned[-1] - rounds + 1
    return max(given, default=max(usual, game.session.number))


def _draw_next_round(game: Game, cup: ScheduledCompetition, line: list[int], stage: int) -> None:
    _make_room(game, cup, knockout_rounds(len(line)), game.session.number)
    draw_round(game, cup, line, stage)


def _make_room(game: Game, cup: ScheduledCompetition, rounds: int, earliest: int) -> None:
    """Put off the cup's last `rounds` rounds, if they would begin before `earliest`."""
    planned = list(knockout_sessions(game, cup))
    while len(planned) < rounds:
        planned.insert(0, planned[0] - 1)
    for step in range(rounds):
        planned[step - rounds] = max(planned[step - rounds], earliest + step)
    if cup.key == MANAGER_CUP:
        game.plan = replace(game.plan, manager_cup_knockouts=tuple(planned))
    else:
        game.plan = replace(game.plan, league_cup_knockouts=tuple(planned))
    # The season's matches end with the Manager Cup final, so that waits for any that are later.
    *before, final = game.plan.manager_cup_knockouts
    last = max(final, planned[-1], earliest - 1)
    game.plan = replace(game.plan, manager_cup_knockouts=(*before, last))
