"""Carries on one of the GM's cups in a league that moves in."""

from collections.abc import Sequence

from engine.competitions import checks, knockout
from engine.competitions.entrants import direct_entrants
from engine.competitions.records import OwnCup
from engine.competitions.rules import CupRules, GameT
from engine.competitions.seasons import hold
from engine.game import AnyGame
from engine.league_records import ListedMatch
from engine.mid_season.cups import clubs_in, ties_due
from engine.mid_season.matches import KnownMatch, check_rows
from engine.problems import Refused, refuse_errors
from engine.words import in_matches


def carry_on_cup(
    game: GameT, rules: CupRules[GameT], cup: OwnCup, listed: Sequence[ListedMatch], seed: str
) -> None:
    """`listed` are its matches of this season. A bad one gets a fault, and bad terms are refused.

    The cup's `entrants` may be empty. They are then the clubs that it names or that have a match.
    """
    given, cup.entrants = cup.entrants, []
    refuse_errors(checks.term_problems(game, rules, cup))
    if any(each.key == cup.key and each.is_due(cup.first_season) for each in game.own_cups):
        raise Refused(f"An earlier row already holds this cup in season {cup.first_season}.")
    game.own_cups.append(cup)
    if not cup.is_due(game.season):
        return
    matches = check_rows(game, listed, range(game.calendar[-1].number + 1))
    if cup.places and not given and not matches:
        raise Refused("Some of its clubs qualify, so list this season's clubs under “entrants”.")
    hold(
        game,
        rules,
        cup,
        given or list(dict.fromkeys(direct_entrants(game, cup) + clubs_in(matches))),
    )
    for match in matches:
        if match.session not in cup.round_sessions:
            rounds = ", ".join(map(str, cup.round_sessions))
            match.fault(f"Give this match the session of one of its cup's rounds: {rounds}.")
    for stage, session in enumerate(cup.round_sessions, 1):
        ties = [match for match in matches if match.session == session]
        if not ties and session >= game.session.number:
            knockout.draw_round(game, cup, seed, rules.TOPIC)
        else:
            _enter_round(game, cup, stage, ties)
        if session >= game.session.number:
            break
    else:
        knockout.crown(game, cup)
    for match in matches:
        if (match.session or 0) > session:
            match.fault("This round can't be drawn until the round before has been played.")
    rules.prepare_fixtures(game, seed)


def _enter_round(game: AnyGame, cup: OwnCup, stage: int, ties: list[KnownMatch]) -> None:
    left, playing = knockout.still_in(game, cup), clubs_in(ties)
    due, when = ties_due(len(left)), f"in session {cup.round_sessions[stage - 1]}"
    if (len(ties), len(playing)) != (due, 2 * due) or not set(playing) <= set(left):
        raise Refused(
            f"The results must list {in_matches(due)} of this cup {when}, among the {len(left)} "
            "clubs that are still in it, and no club twice."
        )
    for match in ties:
        tie = knockout.schedule_tie(game, cup, stage, match.clubs)
        tie.result = match.result
        if tie.result and tie.winner is None:
            raise Refused(f"Its match in {match.listed.row.where} of the results needs a winner.")
    if stage == 1:
        game.competition(cup.key).byes = [club for club in left if club not in playing]
