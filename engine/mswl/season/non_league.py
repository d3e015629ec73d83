"""Lets the GM prepare the squads of the two non-league clubs (section 15.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.mswl.clubs import APP, SBY, Club, age_label
from engine.mswl.match import AREAS
from engine.mswl.state import Game
from engine.problems import Problem, Refused, refuse_errors

OLDEST = 10


@dataclass(frozen=True, kw_only=True)
class Recruit:
    """One row of the squad that the GM wants."""

    number: int | None = None  # A player already at the club, or None for a new one.
    position: str
    age: int
    skill: int


def why_no_preparing(game: Game, club: Club) -> str | None:
    if club.seat != "non-league":
        return f"{club.name} is a league club."
    if game.session.kind != "auction" and game.session.number != 1:
        return "A non-league club can be prepared only between aging and session 1's deadline."
    return None


def prepare_non_league(game: Game, club: Club, squad: Sequence[Recruit]) -> None:
    """Replace the squad with the listed one. A player who is not listed leaves the game."""
    if reason := why_no_preparing(game, club):
        raise Refused(reason)
    refuse_errors(_problems(game, club, squad))
    staying = {recruit.number for recruit in squad}
    for player in [each for each in club.players if each.number not in staying]:
        game.retire(club, player)
    for recruit in squad:
        if recruit.number is not None and (kept := club.player(recruit.number)):
            kept.age, kept.skill = recruit.age, recruit.skill
            game.reset_fitness(kept)
        else:
            club.sign(game.new_player(recruit.position, recruit.age, recruit.skill))
    game.tell("Non-league", f"The GM has prepared {club.name} for the cups.", club)


def _problems(game: Game, club: Club, squad: Sequence[Recruit]) -> Iterator[Problem]:
    settings = game.settings
    fewest, most = settings.squad.fewest_players, settings.squad.most_players
    if not fewest <= len(squad) <= most:
        yield Problem("", f"A squad has {fewest} to {most} players, not {len(squad)}.")
        return
    needed, youths = settings.competitions.youth_cup_youths, sum(r.age <= APP for r in squad)
    if youths < needed:
        yield Problem("", f"The club needs {needed} youths for the Youth Cup, not {youths}.")
    low, high = settings.match.min_skill, settings.match.max_skill
    for index, recruit in enumerate(squad):
        if recruit.position not in AREAS:
            yield Problem(f"{index}.position", f"His type must be one of: {', '.join(AREAS)}.")
        if not SBY <= recruit.age <= OLDEST:
            yield Problem(f"{index}.age", f"His age must be from SBY to {age_label(OLDEST)}.")
        if not low <= recruit.skill <= high:
            yield Problem(f"{index}.skill", f"His Skill Level must be from {low} to {high}.")
        if recruit.number is None:
            continue
        if (player := club.player(recruit.number)) is None:
            yield Problem(f"{index}.number", f"That player is not at {club.name}.")
        elif any(earlier.number == recruit.number for earlier in squad[:index]):
            yield Problem(f"{index}.number", f"{player.name} is listed twice.")
        elif recruit.position != player.position:
            yield Problem(f"{index}.position", f"{player.name}'s type can never change.")
