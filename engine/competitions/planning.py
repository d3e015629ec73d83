"""Adding, changing and stopping the GM's cups between sessions."""

from copy import deepcopy
from dataclasses import dataclass, replace

from engine.competitions import checks
from engine.competitions.entrants import entrants
from engine.competitions.knockout import held_cups
from engine.competitions.names import present_names, without_the
from engine.competitions.records import Finishes, OwnCup
from engine.competitions.rules import CupRules, GameT
from engine.competitions.seasons import hold, open_cup, withdraw
from engine.game import AnyGame
from engine.problems import Problem, Refused, refuse_errors
from engine.season.calendar import Fixture, knockout_rounds


@dataclass(frozen=True, kw_only=True)
class CupState:
    """All that a game has of one cup, so that a change to it can be taken back."""

    cups: list[OwnCup]
    ties: list[Fixture]
    byes: list[int]


def held_cup(game: AnyGame, key: str) -> OwnCup | None:
    return next((cup for cup in held_cups(game) if cup.key == key), None)


def cup_state(game: AnyGame, key: str) -> CupState:
    held = held_cup(game, key)
    return CupState(
        cups=deepcopy([cup for cup in game.own_cups if cup.key == key]),
        ties=deepcopy(game.fixtures_of(key)) if held else [],
        byes=list(game.competition(key).byes) if held else [],
    )


def add_cup(
    game: GameT, rules: CupRules[GameT], cup: OwnCup, finishes: Finishes, seed: str
) -> None:
    """From its first season on, the cup replaces any that has its key.

    `finishes` are last season's. They and the seed are needed only if it starts this season.
    """
    refuse_errors([*checks.term_problems(game, rules, cup), *checks.entry_problems(game, cup)])
    refuse_errors(checks.session_problems(game, cup.sessions))
    if cup.is_due(game.season) and (held := held_cup(game, cup.key)):
        text = f"This season's {without_the(held.name)} has been drawn. Change it from next season"
        text += "." if _has_begun(game, held) else ", or call it off first."
        raise Refused(Problem("seasons", text))
    _end_before(game, cup.key, cup.first_season)
    game.own_cups.append(cup)
    if cup.is_due(game.season):
        open_cup(game, rules, cup, _entrants_now(game, cup, finishes), seed)
        rules.prepare_fixtures(game, seed)
    if cup.is_due(game.season + 1):
        refuse_errors(checks.next_season_problems(game, rules, cup))


def _entrants_now(game: AnyGame, cup: OwnCup, finishes: Finishes) -> list[int]:
    short = (key for key, places in cup.places.items() if len(finishes.get(key, [])) < places)
    if unknown := [present_names(game)[key] for key in short]:
        raise Refused(
            f"The records don't say who qualified from {' or '.join(unknown)} last season. "
            "Choose this season's clubs by name, or start the cup next season."
        )
    clubs = entrants(game, cup, finishes)
    if (first := cup.sessions[-knockout_rounds(len(clubs)) :][0]) < game.session.number:
        text = f"Session {first} has been played. Choose later sessions, or start next season."
        raise Refused(Problem("sessions", text))
    return clubs


def stop_cup(game: AnyGame, key: str, *, at_once: bool) -> None:
    """Hold the cup in no later season. `at_once` calls this season's off too."""
    held = held_cup(game, key)
    if held and at_once:
        _call_off(game, held)
        held = None
    before = cup_state(game, key)
    _end_before(game, key, game.season + 1 if held else game.season)
    if cup_state(game, key) == before:
        raise Refused("That cup is planned for no later season, so nothing was changed.")


def restore_cup(game: GameT, rules: CupRules[GameT], key: str, former: CupState) -> None:
    """Put the cup back as it was earlier in this season. One that was called off keeps its draw."""
    held, cups = held_cup(game, key), deepcopy(former.cups)
    if held and not former.ties:
        _call_off(game, held)
    name = present_names(game).get(key)
    cups = [replace(cup, name=name or game.name_of(key, cup.name)) for cup in cups]
    game.own_cups = [cup for cup in game.own_cups if cup.key != key] + cups
    for cup in cups:
        refuse_errors(checks.term_problems(game, rules, cup))
        if cup.entrants and not held:
            if cup.round_sessions[0] < game.session.number:
                raise Refused(f"Session {cup.round_sessions[0]} has been played without the cup.")
            hold(game, rules, cup, cup.entrants)
            game.competition(key).byes = list(former.byes)
            game.fixtures += deepcopy(former.ties)
            game.fixtures.sort(key=lambda each: each.number)


def _has_begun(game: AnyGame, cup: OwnCup) -> bool:
    return any(tie.result for tie in game.fixtures_of(cup.key))


def _call_off(game: AnyGame, cup: OwnCup) -> None:
    if _has_begun(game, cup):
        raise Refused(
            f"This season's {without_the(cup.name)} has begun, so it can't be called off. "
            "It can be stopped after this season."
        )
    withdraw(game, cup)


def _end_before(game: AnyGame, key: str, season: int) -> None:
    """Hold the cup in no season from that one on."""
    for cup in [each for each in game.own_cups if each.key == key]:
        if not cup.is_over(season):
            cup.last_season = season - 1
        if cup.is_over(max(game.season, cup.first_season)):
            game.own_cups.remove(cup)
