"""Knockout rounds. Each is drawn as soon as its clubs are known, so orders can be sent early."""

from engine.mswl.season import parr_groups
from engine.mswl.season.calendar import (
    CUP_NAMES,
    FA_CUP,
    FA_SHIELD,
    PARR_CUP,
    YOUTH_CUP,
    cup_name,
    knockout_sessions,
)
from engine.mswl.state import Game
from engine.season.calendar import Decider, Fixture, knockout_rounds
from engine.season.fixtures import Pairing, knockout_round_name


def _ties(game: Game, cup: str) -> list[Fixture]:
    return [fixture for fixture in game.fixtures_of(cup) if fixture.stage]


def _losers(ties: list[Fixture]) -> list[int]:
    return [tie.opponent(winner) for tie in ties if (winner := tie.winner) is not None]


def _byes(clubs: int) -> int:
    """How many clubs have a bye, so that the next round has a power of two."""
    return (1 << knockout_rounds(clubs)) - clubs


def shield_feeders(game: Game) -> int:
    """How many FA Cup rounds send their losers to the Shield.

    It is two if the first round has fewer ties than byes, and otherwise one.
    """
    byes = _byes(len(game.clubs))
    return 2 if (len(game.clubs) - byes) // 2 < byes else 1


def _survivors(game: Game) -> int:
    """How many clubs are still in the FA Cup after its losers have entered the Shield."""
    return 1 << (knockout_rounds(len(game.clubs)) - shield_feeders(game))


def places(game: Game, cup: str) -> int:
    """How many clubs the rules put in a cup's knockout rounds."""
    if cup == FA_SHIELD:
        return len(game.clubs) - _survivors(game)
    return parr_groups.knockout_places(game) if cup == PARR_CUP else len(game.clubs)


def printed_sessions(game: Game, cup: str) -> list[int]:
    """The session that the rules give to each knockout round."""
    return knockout_sessions(cup, places(game, cup), earliest_session(game, cup))


def round_sessions(game: Game, cup: str) -> list[int]:
    """The sessions of the rounds that the site draws. The last is the final's."""
    plan = game.cup_plans.get(cup)
    return plan.sessions if plan else printed_sessions(game, cup)


def follows_the_book(game: Game, cup: str) -> bool:
    return cup not in game.cup_plans or game.cup_plans[cup].by_the_book


def planned_rounds(game: Game, cup: str) -> list[tuple[int, str]]:
    """The session and name of each knockout round and replay. No draw is needed for this."""
    sessions, rounds = round_sessions(game, cup), []
    first = game.cup_plans[cup].stage if cup in game.cup_plans else 1
    for index, session in enumerate(sessions):
        left = 1 << (len(sessions) - index)
        rounds.append((session, name := round_name(cup, left, first + index)))
        if terms(cup, left, replay=_has_replay(game, cup, session))[1] == "none":
            rounds.append((session + 1, f"{name} replay"))
    return rounds


def round_name(cup: str, clubs_left: int, stage: int) -> str:
    # The rulebook counts the Alan Parr Cup's groups as its round 1.
    return knockout_round_name(clubs_left, stage + (cup == PARR_CUP))


def entrants(game: Game, cup: str) -> list[int]:
    """The clubs in a cup's knockout rounds. Empty until all are known."""
    if cup == PARR_CUP:
        return parr_groups.qualifiers(game)
    if cup != FA_SHIELD:
        return list(game.clubs)
    feeders = shield_feeders(game)
    losers = _losers([tie for tie in _ties(game, FA_CUP) if tie.stage <= feeders])
    return losers if len(game.clubs) - len(losers) == _survivors(game) else []


def still_in(game: Game, cup: str) -> list[int]:
    """The clubs that can still win a cup. Empty until its entrants are known."""
    plan, ties = game.cup_plans.get(cup), _ties(game, cup)
    clubs = entrants(game, cup) if plan is None or plan.clubs is None else plan.clubs
    out = _losers([tie for tie in ties if plan is None or tie.session >= plan.since])
    return [club for club in clubs if club not in out]


def best_finishes(game: Game, cup: str) -> list[list[int]]:
    """The winner, the runner-up and the beaten semi-finalists. Empty until the final is played."""
    ties, winner = _ties(game, cup), still_in(game, cup)
    if len(winner) != 1 or not ties:
        return []
    final = max((tie for tie in ties if winner[0] in tie.clubs), key=lambda tie: tie.stage)
    before = [club for tie in ties if tie.stage == final.stage - 1 for club in tie.clubs]
    beaten = [club for club in dict.fromkeys(before) if club not in final.clubs]
    # A league that moved in may have left its semi-finals out.
    return [winner, [final.opponent(winner[0])], beaten if len(beaten) <= 2 else []]


def order_replays(game: Game) -> None:
    for tie in game.fixtures_in(game.session.number):
        if tie.competition == FA_CUP and tie.winner is None:
            replay = game.schedule(
                FA_CUP,
                f"{tie.round} replay",
                tie.session + 1,
                tie.away,
                tie.home,
                stage=tie.stage,
                decider="extra-time",
            )
            _announce(game, replay)


def make_draws(game: Game, seed: str) -> None:
    parr_groups.settle_groups(game, seed)
    for cup in CUP_NAMES:
        ties, left = _ties(game, cup), still_in(game, cup)
        if len(left) > 1 and all(tie.result for tie in ties):
            stage = max((tie.stage for tie in ties), default=0) + 1
            session = round_sessions(game, cup)[-knockout_rounds(len(left))]
            _draw_round(game, cup, stage, session, left, seed)


def earliest_session(game: Game, cup: str) -> int:
    """The first session by which a cup's entrants are sure to be known."""
    return {FA_SHIELD: 2 * shield_feeders(game) + 1, PARR_CUP: 3}.get(cup, 1)


def _has_replay(game: Game, cup: str, session: int) -> bool:
    return follows_the_book(game, cup) and session + 1 not in round_sessions(game, cup)


def terms(cup: str, clubs_left: int, *, replay: bool) -> tuple[bool, Decider]:
    """Whether a round is on neutral ground, and what decides a drawn match.

    `replay` is whether there is room for one before the next round.
    """
    if cup == YOUTH_CUP:
        return True, "shootout"
    if cup == FA_CUP:
        return clubs_left <= 4, "none" if replay and clubs_left > 4 else "extra-time"
    return cup == FA_SHIELD and clubs_left == 2, "extra-time"


def _draw_round(game: Game, cup: str, stage: int, session: int, left: list[int], seed: str) -> None:
    seeded = cup == PARR_CUP and follows_the_book(game, cup)
    name = round_name(cup, len(left), stage)
    key, title = ("draw", cup, stage), f"The draw for the {game.competition(cup).name}, {name}"
    hat = left if seeded and stage == 1 else game.rolls.draw(seed, *key, name=title, hat=left)
    byes, playing = hat[: _byes(len(hat))], hat[_byes(len(hat)) :]
    pairs: list[Pairing] = list(zip(playing[::2], playing[1::2], strict=True))
    if seeded and stage == 1:
        inputs = {"the qualifiers or their seeding": playing}
        dice = game.rolls.dice(seed, *key, name=title, inputs=inputs)
        pairs = parr_groups.pair_qualifiers(game, playing, dice)
    neutral, decider = terms(cup, len(left), replay=_has_replay(game, cup, session))
    for pair in pairs:
        home, away = sorted(pair, key=game.parr_seeding.index) if seeded else pair
        tie = game.schedule(
            cup, name, session, home, away, stage=stage, neutral=neutral, decider=decider
        )
        _announce(game, tie)
    if byes:
        if stage == 1:
            game.competition(cup).byes = byes
        names = ", ".join(sorted(game.clubs[club].name for club in byes))
        game.tell("Cup draws", f"{cup_name(game, cup)}, {name}: a bye for {names}.")


def _announce(game: Game, tie: Fixture) -> None:
    home, away = (game.clubs[club].name for club in tie.clubs)
    when = f"in session {tie.session}{', on neutral ground' if tie.neutral else ''}"
    cup = cup_name(game, tie.competition)
    game.tell("Cup draws", f"{cup}, {tie.round}: {home} v {away}, {when}.")
