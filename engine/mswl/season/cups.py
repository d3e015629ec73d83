"""Knockout rounds. Each is drawn as soon as its clubs are known, so orders can be sent early."""

from engine.dice import Dice
from engine.mswl.season import parr_groups
from engine.mswl.season.calendar import (
    CUP_NAMES,
    FA_CUP,
    FA_SHIELD,
    PARR_CUP,
    YOUTH_CUP,
    knockout_rounds,
    knockout_sessions,
)
from engine.mswl.state import Game
from engine.season.calendar import Decider, Fixture
from engine.season.fixtures import Pairing, knockout_round_name


def _ties(game: Game, cup: str) -> list[Fixture]:
    return [fixture for fixture in game.fixtures_of(cup) if fixture.stage]


def _losers(ties: list[Fixture]) -> list[int]:
    return [tie.opponent(winner) for tie in ties if (winner := tie.winner) is not None]


def _byes(clubs: int) -> int:
    """How many clubs have a bye. All of a cup's byes are in its first round."""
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


def planned_rounds(game: Game, cup: str) -> list[tuple[int, str]]:
    """The session and name of each knockout round and replay. No draw is needed for this."""
    clubs = {
        FA_SHIELD: len(game.clubs) - _survivors(game),
        PARR_CUP: parr_groups.knockout_places(game),
    }.get(cup, len(game.clubs))
    sessions, rounds = knockout_sessions(cup, clubs, _earliest(game, cup)), []
    for stage, session in enumerate(sessions, 1):
        left = min(clubs, 2 << (len(sessions) - stage))
        rounds.append((session, name := _round_name(cup, left, stage)))
        if _terms(cup, left)[1] == "none":
            rounds.append((session + 1, f"{name} replay"))
    return rounds


def _round_name(cup: str, clubs_left: int, stage: int) -> str:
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


def best_finishes(game: Game, cup: str) -> list[list[int]]:
    """The winner, the runner-up and the beaten semi-finalists. Empty until the final is played."""
    ties, rounds = _ties(game, cup), knockout_rounds(len(entrants(game, cup)))
    final = [tie for tie in ties if tie.stage == rounds]
    if not final or (winner := final[0].winner) is None:
        return []
    return [[winner], _losers(final), _losers([tie for tie in ties if tie.stage == rounds - 1])]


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
        ties, clubs = _ties(game, cup), entrants(game, cup)
        out = _losers(ties)
        left = [club for club in clubs if club not in out]
        if len(left) > 1 and all(tie.result for tie in ties):
            stage = max((tie.stage for tie in ties), default=0) + 1
            session = knockout_sessions(cup, len(clubs), _earliest(game, cup))[stage - 1]
            _draw_round(game, cup, stage, session, left, Dice(seed, "draw", cup, stage))


def _earliest(game: Game, cup: str) -> int:
    """The first session by which a cup's entrants are sure to be known."""
    return {FA_SHIELD: 2 * shield_feeders(game) + 1, PARR_CUP: 3}.get(cup, 1)


def _terms(cup: str, clubs_left: int) -> tuple[bool, Decider]:
    """Whether a round is on neutral ground, and what decides a drawn match."""
    if cup == YOUTH_CUP:
        return True, "shootout"
    if cup == FA_CUP:
        return (True, "extra-time") if clubs_left <= 4 else (False, "none")
    return cup == FA_SHIELD and clubs_left == 2, "extra-time"


def _draw_round(
    game: Game, cup: str, stage: int, session: int, left: list[int], dice: Dice
) -> None:
    seeded = cup == PARR_CUP
    hat = left if seeded and stage == 1 else dice.shuffled(left)
    byes, playing = hat[: _byes(len(hat))], hat[_byes(len(hat)) :]
    pairs: list[Pairing] = list(zip(playing[::2], playing[1::2], strict=True))
    if seeded and stage == 1:
        pairs = parr_groups.pair_qualifiers(game, playing, dice)
    name = _round_name(cup, len(left), stage)
    neutral, decider = _terms(cup, len(left))
    for pair in pairs:
        home, away = sorted(pair, key=game.parr_seeding.index) if seeded else pair
        tie = game.schedule(
            cup, name, session, home, away, stage=stage, neutral=neutral, decider=decider
        )
        _announce(game, tie)
    if byes:
        game.competition(cup).byes = byes
        names = ", ".join(sorted(game.clubs[club].name for club in byes))
        game.tell("Cup draws", f"{CUP_NAMES[cup]}, {name}: a bye for {names}.")


def _announce(game: Game, tie: Fixture) -> None:
    home, away = (game.clubs[club].name for club in tie.clubs)
    when = f"in session {tie.session}{', on neutral ground' if tie.neutral else ''}"
    game.tell("Cup draws", f"{CUP_NAMES[tie.competition]}, {tie.round}: {home} v {away}, {when}.")
