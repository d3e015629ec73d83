"""Carries on each cup among the clubs still in it, and tells the GM how."""

from collections.abc import Sequence
from math import ceil

from engine import moving_in
from engine.dice import Dice
from engine.mid_season.cups import Knockout, clubs_in, plain_sessions, read_knockout, split_groups
from engine.mid_season.matches import KnownMatch, enter
from engine.mswl.mid_season.groups import enter_groups, groups_fit_the_book
from engine.mswl.mid_season.ties import enter_ties, rounds_fit_the_book
from engine.mswl.season import cups, parr_groups
from engine.mswl.season.awards import crown_cup_winner
from engine.mswl.season.calendar import (
    CUP_NAMES,
    FA_CUP,
    FA_SHIELD,
    LAST_REGULAR,
    PARR_CUP,
    PARR_GROUP_SESSIONS,
)
from engine.mswl.state import CupPlan, Game
from engine.season.calendar import knockout_rounds
from engine.words import in_matches


def carry_on_cups(game: Game, matches: Sequence[KnownMatch], seed: str) -> None:
    """A row that can't be carried on gets a fault, and then nothing is drawn."""
    for cup in CUP_NAMES:
        listed = [match for match in matches if match.competition == cup]
        if listed:
            _carry_on(game, cup, listed, seed)
        else:
            _draw_afresh(game, cup, seed)
    if not any(match.listed.row.sheet.faults for match in matches):
        cups.make_draws(game, seed)
        for cup in CUP_NAMES:
            crown_cup_winner(game, cup)


def _carry_on(game: Game, cup: str, listed: list[KnownMatch], seed: str) -> None:
    groups, ties = split_groups(listed, parr_groups.GROUP_SIZE if cup == PARR_CUP else 0)
    in_groups = [match for group in groups.values() for match in group]
    by_the_book = groups_fit = not groups
    if cup == PARR_CUP:
        enter_groups(game, groups, finish=not ties)
        parr_groups.settle_groups(game, seed, clubs_in(ties))
        by_the_book = groups_fit = groups_fit_the_book(game)
    else:
        _keep_played(game, cup, in_groups)
    now = game.session.number
    if ties:
        entrants = cups.entrants(game, cup) if groups_fit or cup == PARR_CUP else []
        if cup == FA_SHIELD and not cups.follows_the_book(game, FA_CUP):
            entrants = []
        knockout = read_knockout(ties, entrants, after_groups=bool(groups))
        by_the_book = groups_fit and rounds_fit_the_book(knockout, entrants)
        fits = _carry_on_ties(game, cup, knockout, seed, by_the_book=by_the_book)
    elif cup == PARR_CUP:
        first = max(now, *(fixture.session + 1 for fixture in game.fixtures_of(cup)))
        fits = plan_cup(game, cup, None, cups.places(game, cup), first, by_the_book=by_the_book)
    else:
        clubs = clubs_in(in_groups)
        fits = plan_cup(game, cup, clubs, len(clubs), now, by_the_book=False)
    last = max((f.session for f in game.fixtures_of(cup) if not f.result), default=0)
    if not fits or last > LAST_REGULAR:
        listed[-1].fault(
            f"The {CUP_NAMES[cup]} can't be finished by session {LAST_REGULAR} from these rows. "
            "List its later results, or move in at an earlier session. To keep only its results, "
            "give it another name."
        )
        return
    left = cups.still_in(game, cup)
    among = f", among {len(left)} clubs" if left else ""
    if len(left) == 1:
        text = f"is over, and {game.clubs[left[0]].name} won it"
    elif cups.follows_the_book(game, cup):
        text = f"carries on as it stands{among}"
    else:
        after = "" if left else " after its groups"
        text = f"doesn't fit the rulebook's format, so it carries on as a knockout{after}{among}"
    moving_in.note(game, f"The {CUP_NAMES[cup]} {text}.")


def _keep_played(game: Game, cup: str, group_matches: list[KnownMatch]) -> None:
    for match in group_matches:
        if match.result:
            enter(game, match, match.round)
    if unplayed := sum(not match.result for match in group_matches):
        text = f"The {CUP_NAMES[cup]} has no groups here. Left out: {in_matches(unplayed)} to come."
        moving_in.note(game, text)


def _carry_on_ties(
    game: Game, cup: str, knockout: Knockout, seed: str, *, by_the_book: bool
) -> bool:
    printed = cups.printed_sessions(game, cup) if by_the_book else []
    to_come = enter_ties(game, cup, knockout, printed, Dice(seed, "draw", cup, "rest"))
    first = max(
        [game.session.number, *(tie.session + 1 + (tie.decider == "none") for tie in to_come)]
    )
    through = len(knockout.left) - len(to_come)
    return plan_cup(game, cup, knockout.left, through, first, by_the_book=by_the_book)


def plan_cup(
    game: Game, cup: str, clubs: list[int] | None, count: int, first: int, *, by_the_book: bool
) -> bool:
    """Find sessions, from `first` on, for a knockout of `count` clubs. False if there are too few.

    The rulebook's sessions are used if the cup has its format and has kept up with its calendar.
    """
    rounds = knockout_rounds(count)
    printed = cups.printed_sessions(game, cup)[::-1][:rounds][::-1] if by_the_book else []
    on_time = len(printed) == rounds and all(session >= first for session in printed)
    sessions = printed if on_time else plain_sessions(count, range(first, LAST_REGULAR + 1))
    game.cup_plans[cup] = CupPlan(
        since=game.session.number,
        clubs=[] if sessions is None else clubs,
        stage=max((fixture.stage for fixture in game.fixtures_of(cup)), default=0) + 1,
        sessions=sessions or [],
        by_the_book=by_the_book and sessions is not None,
    )
    return sessions is not None


def _draw_afresh(game: Game, cup: str, seed: str) -> None:
    now, how = game.session.number, "is drawn afresh"
    if cup == PARR_CUP:
        held = _draw_groups_afresh(game, seed)
    elif cup != FA_SHIELD:
        held = plan_cup(game, cup, None, len(game.clubs), now, by_the_book=True)
    elif cups.follows_the_book(game, FA_CUP):
        how = "is drawn among the FA Cup's early losers"
        held = plan_cup(
            game, cup, None, cups.places(game, cup), _shield_opens(game), by_the_book=True
        )
    else:
        how = "is drawn among the clubs that are out of the FA Cup"
        named = {club for fixture in game.fixtures_of(FA_CUP) for club in fixture.clubs}
        out = sorted(named.difference(cups.still_in(game, FA_CUP)))
        held = len(out) > 1 and plan_cup(game, cup, out, len(out), now, by_the_book=False)
    if not held:
        game.cup_plans[cup] = CupPlan(since=now, clubs=[], stage=1, sessions=[], by_the_book=False)
        game.competitions.remove(game.competition(cup))
        how = "can't be played in what is left of this season. It comes back next season"
    elif (plan := game.cup_plans[cup]).by_the_book and plan.sessions == cups.printed_sessions(
        game, cup
    ):
        del game.cup_plans[cup]
    if now > 1:
        moving_in.note(game, f"The {CUP_NAMES[cup]} is in no row, and {how}.")


def _draw_groups_afresh(game: Game, seed: str) -> bool:
    sessions = [session + game.session.number - 1 for session in PARR_GROUP_SESSIONS]
    places = game.league_rules.parr_qualifiers * ceil(len(game.clubs) / parr_groups.GROUP_SIZE)
    if sessions[-1] + knockout_rounds(places) > LAST_REGULAR:
        return False
    parr_groups.draw_groups(game, seed, sessions)
    return plan_cup(game, PARR_CUP, None, places, sessions[-1] + 1, by_the_book=True)


def _shield_opens(game: Game) -> int:
    """The first session by which the FA Cup is sure to have given the Shield its clubs."""
    if cups.entrants(game, FA_SHIELD):
        return game.session.number
    ties = game.fixtures_of(FA_CUP)
    ends = [tie.session + (tie.result is None and tie.decider == "none") for tie in ties]
    undrawn = cups.shield_feeders(game) - max((tie.stage for tie in ties), default=0)
    sessions = cups.round_sessions(game, FA_CUP)
    ends += [session + (session + 1 not in sessions) for session in sessions[: max(0, undrawn)]]
    return max(ends) + 1
