"""Makes pairings and fixtures for round robins, and names groups, rounds and matches."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from engine.game import AnyGame
from engine.season.calendar import Fixture, ScheduledCompetition

Pairing = tuple[int, int]  # Home, away.
# Both games' calendars have room for 22 league rounds, so a bigger division meets once.
MAX_MEETING_TWICE = 12


def round_robin(clubs: Sequence[int]) -> list[list[Pairing]]:
    """Rounds in which every club meets every other once. With an odd number, one club rests.

    Each club alternates home and away, apart from at most one repeat.
    """
    circle = len(clubs) - 1 + len(clubs) % 2
    rounds = []
    for turn in range(circle):
        pairs = [(turn, circle) if turn % 2 else (circle, turn)] if circle < len(clubs) else []
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            pairs.append((behind, ahead) if step % 2 == 0 else (ahead, behind))
        rounds.append([(clubs[home], clubs[away]) for home, away in pairs])
    return rounds


def home_and_away(clubs: Sequence[int]) -> list[list[Pairing]]:
    first_half = round_robin(clubs)
    return first_half + [[(away, home) for home, away in pairs] for pairs in first_half]


def division_rounds(clubs: Sequence[int]) -> list[list[Pairing]]:
    return home_and_away(clubs) if len(clubs) <= MAX_MEETING_TWICE else round_robin(clubs)


def knockout_round_name(clubs_left: int, stage: int) -> str:
    """The name of a knockout round. `clubs_left` includes the clubs that have a bye."""
    for most, name in ((2, "Final"), (4, "Semi-final"), (8, "Quarter-final")):
        if clubs_left <= most:
            return name
    return f"Round {stage}"


def describe_match(game: AnyGame, fixture: Fixture, *, with_round: bool = False) -> str:
    """Such as "Ashby v Brook (FA Cup)", or "Ashby v Brook (FA Cup, Final)"."""
    home, away = (game.clubs[club].name for club in fixture.clubs)
    round_name = f", {fixture.round}" if with_round else ""
    return f"{home} v {away} ({game.competition(fixture.competition).name}{round_name})"


def group_name(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    laps, letter = divmod(index, len(ascii_uppercase))
    return (group_name(laps - 1) if laps else "") + ascii_uppercase[letter]


def schedule_division(
    game: AnyGame,
    division: ScheduledCompetition,
    seed: str,
    sessions: Callable[[int], Sequence[int]],
) -> None:
    """Add a division and its fixtures. `sessions(rounds)` gives the session of each round."""
    game.competitions.append(division)
    name, clubs = f"The fixture list of {division.name}", division.groups[""]
    rounds = division_rounds(game.rolls.draw(seed, "schedule", division.key, name=name, hat=clubs))
    for index, session in enumerate(sessions(len(rounds))):
        for home, away in rounds[index]:
            game.schedule(division.key, f"Round {index + 1}", session, home, away)
