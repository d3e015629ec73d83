"""The group round of the Alan Parr Cup, and the seeding that it gives the knockout rounds."""

from collections.abc import Collection, Sequence
from math import ceil

from engine.dice import Dice
from engine.mswl.season.calendar import PARR_CUP, PARR_GROUP_SESSIONS, cup_name
from engine.mswl.season.divisions import record, rows_of
from engine.mswl.state import Game
from engine.season.calendar import Fixture
from engine.season.fixtures import Pairing, group_name, round_robin
from engine.season.tables import Row, Table, per_match

GROUP_SIZE = 4


def groups_of(game: Game) -> dict[str, list[int]]:
    """Each group's clubs. In the season in which a league moves in, there may be no such cup."""
    return next((each.groups for each in game.competitions if each.key == PARR_CUP), {})


def group_matches(game: Game) -> list[Fixture]:
    return [fixture for fixture in game.fixtures_of(PARR_CUP) if fixture.stage == 0]


def draw_groups(game: Game, seed: str, sessions: Sequence[int] = PARR_GROUP_SESSIONS) -> None:
    """Draw groups of four. Some have three clubs if the number doesn't divide by four."""
    title = f"The group draw for the {game.competition(PARR_CUP).name}"
    hat = game.rolls.draw(seed, "draw", PARR_CUP, "groups", name=title, hat=game.clubs)
    count = ceil(len(hat) / GROUP_SIZE)
    for index in range(count):
        name, clubs = group_name(index), hat[index::count]
        game.competition(PARR_CUP).groups[name] = clubs
        for match, pairs in enumerate(round_robin(clubs)):
            for home, away in pairs:
                round_name, session = f"Group {name}, match {match + 1}", sessions[match]
                game.schedule(PARR_CUP, round_name, session, home, away, neutral=True)
        names = ", ".join(game.clubs[club].name for club in clubs)
        game.tell("Cup draws", f"{cup_name(game, PARR_CUP)}, Group {name}: {names}.")


def _ranked_groups(game: Game, toss: list[int]) -> dict[str, list[Row]]:
    fixtures = group_matches(game)
    tossed = {club: index for index, club in enumerate(toss)}
    return {
        name: sorted(
            rows_of(game, clubs, fixtures, game.competition(PARR_CUP).adjustments),
            key=lambda row: (record(row), tossed.get(row.club, row.club)),
        )
        for name, clubs in sorted(groups_of(game).items())
    }


def group_tables(game: Game) -> list[Table]:
    groups = _ranked_groups(game, game.parr_seeding)
    for rows in groups.values():
        for row in rows[: game.league_rules.parr_qualifiers]:
            row.zone = "qualified"
    return [
        Table(season=game.season, competition=PARR_CUP, group=name, rows=rows)
        for name, rows in groups.items()
    ]


def settle_groups(game: Game, seed: str, through: Collection[int] = ()) -> None:
    """After the last group match, rank every club for seeding.

    The order is by place in the group, points, goal difference, goals and a coin toss. The clubs
    in `through` are known to have qualified, so they win any toss.
    """
    if game.parr_seeding or not all(fixture.result for fixture in group_matches(game)):
        return
    toss = game.rolls.draw(seed, "coin toss", name="The coin toss in the groups", hat=game.clubs)
    seed_clubs(game, sorted(toss, key=lambda club: club not in through))


def seed_clubs(game: Game, toss: list[int]) -> None:
    finishes = [
        (place, per_match(row, record(row)), toss.index(row.club), row.club)
        for rows in _ranked_groups(game, toss).values()
        for place, row in enumerate(rows)
    ]
    game.parr_seeding = [club for *_, club in sorted(finishes)]


def knockout_places(game: Game) -> int:
    most = game.league_rules.parr_qualifiers
    return sum(min(most, len(clubs)) for clubs in groups_of(game).values())


def qualifiers(game: Game) -> list[int]:
    """The qualifiers, best seed first. Empty until the groups are settled."""
    return game.parr_seeding[: knockout_places(game)]


def pair_qualifiers(game: Game, playing: list[int], dice: Dice) -> list[Pairing]:
    """Pair each group winner with another group's runner-up. After byes, runners-up may meet."""
    group_of = {club: name for name, clubs in groups_of(game).items() for club in clubs}
    half = len(playing) // 2
    while True:
        pairs = list(zip(playing[:half], dice.shuffled(playing[half:]), strict=True))
        if all(group_of[one] != group_of[other] for one, other in pairs):
            return pairs
