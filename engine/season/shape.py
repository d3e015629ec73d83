"""Adds and removes clubs and divisions between seasons.

The GM plans before promotion and relegation are known. So a plan gives only the size of each
division and the clubs that leave. The other clubs keep their order, and new clubs come in below
them.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from engine.clubs import AnyClub, Shape
from engine.competitions.names import division_name
from engine.dice import Dice
from engine.game import AnyGame
from engine.inputs import Size
from engine.names.clubs import Names, club_identities
from engine.names.spelling import same_name
from engine.problems import Problem, refuse_errors

TOPIC = "Next season"


@dataclass(frozen=True, kw_only=True)
class SizeLimits:
    leagues: int
    divisions: int
    fewest_clubs: int
    most_clubs: int

    def check(self, size: Size) -> list[Problem]:
        limits = (
            ("leagues", size.leagues, 1, self.leagues, "This game"),
            ("divisions", size.divisions, 1, self.divisions, "A league"),
            ("clubs", size.clubs, self.fewest_clubs, self.most_clubs, "A division"),
        )
        problems = []
        for things, count, least, most, whole in limits:
            if not least <= count <= most:
                allowed = f"{least} to {most} {things}" if most > 1 else f"one {things[:-1]}"
                problems.append(Problem(things, f"{whole} has {allowed}, not {count}."))
        return problems


def present_sizes(game: AnyGame) -> tuple[tuple[int, ...], ...]:
    places = [(club.league, club.division) for club in game.clubs.values() if club.division]
    return tuple(
        tuple(places.count(place) for place in sorted(set(places)) if place[0] == league)
        for league in sorted({league for league, _ in places})
    )


def plan_shape(game: AnyGame, shape: Shape, limits: SizeLimits) -> None:
    """Store the GM's plan. A plan that changes nothing cancels the earlier plan."""
    refuse_errors(_problems(game, shape, limits))
    unchanged = shape == Shape(sizes=present_sizes(game))
    if game.next_shape == (None if unchanged else shape):
        return
    game.next_shape = None if unchanged else shape
    game.tell(TOPIC, "The divisions will stay as they are." if unchanged else describe(game, shape))


def describe(game: AnyGame, shape: Shape) -> str:
    leagues = "; ".join(" + ".join(map(str, sizes)) for sizes in shape.sizes)
    text = f"From season {game.season + 1}, the divisions will have {leagues} clubs."
    if shape.leaving:
        text += f" Leaving: {', '.join(game.clubs[number].name for number in shape.leaving)}."
    return text


def new_clubs_dice(game: AnyGame, seed: str) -> Dice:
    inputs = {"the plan for the divisions": game.next_shape}
    return game.rolls.dice(seed, "new clubs", name="The new clubs", inputs=inputs)


def reshape(
    game: AnyGame,
    limits: SizeLimits,
    finished: Mapping[int, tuple[int, int]],
    found: Callable[[int, int, Names], AnyClub],
    dice: Dice,
) -> None:
    """Carry out the GM's plan, if there is one. Call this after promotion and relegation.

    `finished` has each club's division and place last season. `found` adds a new club to a league
    and a division.
    """
    shape, game.next_shape = game.next_shape, None
    if shape is None:
        return
    if problem := next(_problems(game, shape, limits), None):
        text = f"The plan for the divisions was dropped. {problem.message}"
        game.tell(TOPIC, text, audience="gm")
        return
    names = _unused_names(game, sum(map(sum, shape.sizes)), dice)
    game.last_numbers["club"] = game.last_club_number
    for number in shape.leaving:
        _remove(game, game.clubs[number])
    for league, sizes in enumerate(shape.sizes, 1):
        staying = [club for club in game.clubs.values() if club.division and club.league == league]
        ranked = iter(sorted(staying, key=lambda club: (club.division, finished[club.number])))
        for division in (d for d, size in enumerate(sizes, 1) for _ in range(size)):
            name = division_name(game, league, division)
            if (club := next(ranked, None)) is None:
                club = found(league, division, next(names))
                game.tell(TOPIC, f"{club.name} join the league, in {name}.", club)
            elif club.division != division:
                club.division = division
                game.tell(TOPIC, f"{club.name} move to {name}, as sizes change.", club)


def _problems(game: AnyGame, shape: Shape, limits: SizeLimits) -> Iterator[Problem]:
    if not 1 <= len(shape.sizes) <= limits.leagues:
        yield Problem("", f"The number of leagues must be from 1 to {limits.leagues}.")
        return
    for number in shape.leaving:
        club = game.clubs.get(number)
        if club is None or not club.division or shape.leaving.count(number) > 1:
            yield Problem("leaving", "Only this game's league clubs can leave, each of them once.")
        elif club.seat == "manager":
            yield Problem("leaving", f"{club.name} has a manager, so it can't be removed.")
    staying = [
        club.league
        for club in game.clubs.values()
        if club.division and club.number not in shape.leaving
    ]
    if max(staying, default=0) > len(shape.sizes):
        yield Problem("leaving", "A league can close only if all of its clubs leave.")
    for league, sizes in enumerate(shape.sizes, 1):
        field, fewest, most = f"league_{league}", limits.fewest_clubs, limits.most_clubs
        if not 1 <= len(sizes) <= limits.divisions:
            yield Problem(field, f"A league has 1 to {limits.divisions} divisions.")
        elif not all(fewest <= size <= most for size in sizes):
            yield Problem(field, f"A division has {fewest} to {most} clubs.")
        elif (over := staying.count(league) - sum(sizes)) > 0:
            yield Problem(field, f"That leaves no place for {over} of its clubs. Say who leaves.")


def _unused_names(game: AnyGame, count: int, dice: Dice) -> Iterator[Names]:
    towns = [club.name.split()[0] for club in game.clubs.values()]
    taken = [club.name for club in game.clubs.values()]
    drawn = club_identities(len(towns) + count, dice)
    return (
        names
        for names in drawn
        if names.name.split()[0] not in towns
        and not any(same_name(names.name, name) for name in taken)
    )


def _remove(game: AnyGame, club: AnyClub) -> None:
    for currency, balance in sorted(club.balances.items()):
        game.debit(club, balance, currency, "Closing balance: the club has left the league")
    for person in (*club.players, *club.staff):
        game.retire(club, person)
    del game.clubs[club.number]
    game.tell(TOPIC, f"{club.name} leave the league.", club)
