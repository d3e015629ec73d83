"""Enters a cup's listed knockout ties, and completes the round that is being played."""

from collections.abc import Collection, Sequence

from engine import moving_in
from engine.dice import Dice
from engine.mid_season.cups import Knockout, Tie, ties_due
from engine.mid_season.matches import KnownMatch, enter
from engine.mswl.season import cups
from engine.mswl.season.calendar import CUP_NAMES
from engine.mswl.state import Game
from engine.season.calendar import Fixture


def rounds_fit_the_book(knockout: Knockout, entrants: Collection[int]) -> bool:
    """Whether the rules could have drawn these rounds. The last may be only partly listed."""
    left = set(entrants)
    for ties in knockout.rounds:
        due = ties_due(len(left))
        is_last = ties is knockout.rounds[-1]
        if not (len(ties) == due or (is_last and len(ties) < due)):
            return False
        for tie in ties:
            if not left.issuperset(tie.clubs) or (tie.winner is None and not is_last):
                return False
            if any(Tie([match]).winner or not match.result for match in tie.matches[:-1]):
                return False
        left.difference_update(tie.loser for tie in ties)
    return left == set(knockout.left)


def enter_ties(
    game: Game, cup: str, knockout: Knockout, printed: Sequence[int], dice: Dice
) -> list[Fixture]:
    """Returns the matches to come, one for each tie that is still open.

    `printed` has the rulebook's session for each round, or is empty for a plain knockout.
    """
    now, to_come = game.session.number, []
    for stage, ties in enumerate(knockout.rounds, 1):
        later = [tie for each in knockout.rounds[stage - 1 :] for tie in each]
        clubs = {club for tie in later for club in tie.clubs}.union(knockout.left)
        name = ties[0].matches[0].round or cups.round_name(cup, len(clubs), stage)
        given = [m.session for tie in ties for m in tie.matches[:1] if m.session and not m.result]
        session = max(given or [now, *printed[stage - 1 : stage]])
        # A round can have replays only if the rulebook's next round is late enough for them.
        next_round = printed[stage] if stage < len(printed) else 0
        neutral, decider = cups.terms(cup, len(clubs), replay=False)

        for tie in ties:
            for match in (match for match in tie.matches if match.result):
                _enter(game, tie, match, name, stage).neutral = neutral
            if tie in knockout.open_ties:
                to_come.append(_next_match(game, cup, tie, name, stage, session))
        if ties is knockout.rounds[-1]:
            for pair in _unlisted_ties(knockout, len(clubs), dice):
                to_come.append(game.schedule(cup, name, session, *pair, stage=stage))
        met = {frozenset(tie.clubs) for tie in ties if tie.matches[0].result}
        for fixture in (each for each in to_come if each.stage == stage):
            replay = frozenset(fixture.clubs) not in met and fixture.session + 1 < next_round
            fixture.neutral = neutral
            fixture.decider = cups.terms(cup, len(clubs), replay=True)[1] if replay else decider
        if stage == 1:
            drawn = {club for f in game.fixtures_of(cup) if f.stage for club in f.clubs}
            game.competition(cup).byes = sorted(clubs - drawn)
    return to_come


def _next_match(game: Game, cup: str, tie: Tie, name: str, stage: int, session: int) -> Fixture:
    """The one match that will settle an open tie."""
    first, now = tie.matches[0], game.session.number
    if tie.played:
        away, home = tie.matches[-1].clubs
        return game.schedule(cup, f"{name[:50]} replay", now, home, away, stage=stage)
    match = next(each for each in tie.matches if not each.result)
    if match is not tie.matches[-1]:
        home_name, away_name = (game.clubs[club].name for club in match.clubs)
        text = f"{CUP_NAMES[cup]} ties have one leg, so the next match of {home_name} v {away_name}"
        moving_in.note(game, f"{text} decides their tie.")
    if match.session is None:
        match.session = session if match is first else now
    return _enter(game, tie, match, name, stage)


def _enter(game: Game, tie: Tie, match: KnownMatch, name: str, stage: int) -> Fixture:
    first_leg = tie.first_leg(match)
    own = name if match is tie.matches[0] or first_leg else f"{name[:50]} replay"
    fixture = enter(game, match, match.round or own, stage=stage)
    fixture.first_leg = first_leg
    return fixture


def _unlisted_ties(knockout: Knockout, clubs: int, dice: Dice) -> list[tuple[int, int]]:
    """Pair off enough of the clubs that the last round leaves out to reach a power of two."""
    last = knockout.rounds[-1]
    busy = {club for tie in (*last, *knockout.open_ties) for club in tie.clubs}
    hat = dice.shuffled([club for club in knockout.left if club not in busy])
    surplus = len(knockout.left) - len(knockout.open_ties) - (clubs - ties_due(clubs))
    return list(zip(hat[::2], hat[1::2], strict=False))[: max(0, surplus)]
