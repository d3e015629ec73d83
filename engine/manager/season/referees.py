"""Referees: their careers, their matches, and how strict each one is in a match."""

from collections import Counter
from collections.abc import Callable
from itertools import cycle
from typing import get_args

from engine.dice import Dice
from engine.manager import match
from engine.manager.season.records import RefereeRecord
from engine.manager.season.settings import Discipline
from engine.manager.state import Game
from engine.season.calendar import Fixture

DISCIPLINES: tuple[Discipline, ...] = get_args(Discipline)


def tendencies(referee: RefereeRecord) -> str:
    """The referee's tendencies as a match preview shows them, such as "strict, homer"."""
    return f"{referee.discipline}, {'homer' if referee.homer else 'strong'}"


def renew_referees(game: Game, seed: str) -> None:
    """Retire the referees whose careers are over, and appoint as many as the clubs need."""
    rules = game.settings.season.referees
    inputs = {
        "the rules for referees": (rules.discipline_weights, rules.homer_percent, rules.career)
    }
    dice = game.rolls.dice(seed, "new referees", name="The new referees", inputs=inputs)
    for referee in _active(game):
        if referee.last_season < game.season:
            referee.retired = True
            game.tell("Referees", f"{referee.name} retires after {referee.matches} matches.")
    replacing, taken = bool(game.referees), game.names_in_use()
    for _ in range(len(game.clubs) // 2 + rules.spare - len(_active(game))):
        # Drawn from the players' names, so that no referee shares one with a player.
        _, name, nationality = game.new_identity(taken, "referee")
        referee = RefereeRecord(
            number=len(game.referees) + 1,
            name=name,
            nationality=nationality,
            discipline=dice.weighted(
                DISCIPLINES, [rules.discipline_weights[each] for each in DISCIPLINES]
            ),
            homer=dice.chance(rules.homer_percent / 100),
            first_season=game.season,
            last_season=game.season + dice.between(*rules.career) - 1,
        )
        game.referees.append(referee)
        if replacing:
            game.tell("Referees", f"{name} ({tendencies(referee)}) joins the list of referees.")


def allocate_referees(game: Game, seed: str) -> None:
    """Give a referee to each fixture that has none, sharing each session's matches evenly."""
    waiting: dict[int, list[Fixture]] = {}
    for fixture in game.fixtures:
        if fixture.referee is None and fixture.result is None:
            waiting.setdefault(fixture.session, []).append(fixture)
    if not waiting:
        return
    booked = Counter((fixture.session, fixture.referee) for fixture in game.fixtures)
    numbers = [referee.number for referee in _active(game)]
    for session, fixtures in waiting.items():
        name = f"The draw of referees for session {session}"
        drawn = game.rolls.draw(seed, "referees", session, name=name, hat=numbers)
        loads = [booked[session, number] for number in drawn]
        freest_first = sorted(range(len(drawn)), key=loads.__getitem__)
        for fixture, index in zip(fixtures, cycle(freest_first)):
            fixture.referee = drawn[index]


def reallocate_referees(game: Game, seed: str) -> None:
    """For the GM: draw the referees of all unplayed matches again."""
    for fixture in game.fixtures:
        if fixture.result is None:
            fixture.referee = None
    allocate_referees(game, seed)
    game.tell("Referees", "The commissioner has drawn new referees for all unplayed matches.")


def referee_of(game: Game, fixture: Fixture) -> RefereeRecord:
    assert fixture.referee is not None
    return game.referees[fixture.referee - 1]


def referee_rolls(game: Game, seed: str) -> Callable[[Fixture], match.Referee]:
    """Return a function that rolls a referee's tendencies at the kick-off of a fixture.

    The rolls for a competitive match become his trend.
    """
    rules = game.settings.season.referees
    friendly = {each.key for each in game.competitions if each.kind == "friendly"}

    def near(trend: int | None, limits: tuple[int, int], dice: Dice) -> int:
        low, high = limits
        if trend is not None and low <= trend <= high:
            low, high = max(low, trend - rules.trend_reach), min(high, trend + rules.trend_reach)
        return dice.between(low, high)

    def roll(fixture: Fixture) -> match.Referee:
        referee = referee_of(game, fixture)
        limits = rules.discipline_ranges[referee.discipline]
        form = limits, referee.homer, referee.discipline_trend, referee.homer_trend
        dice = game.rolls.dice(seed, "referee", fixture.number, name="", inputs={"his form": form})
        discipline = near(referee.discipline_trend, limits, dice)
        homer = near(referee.homer_trend, rules.homer_range, dice) if referee.homer else 0
        if fixture.competition not in friendly:
            referee.discipline_trend, referee.homer_trend = discipline, homer
        return match.Referee(name=referee.name, discipline=discipline, homer=homer)

    return roll


def _active(game: Game) -> list[RefereeRecord]:
    return [referee for referee in game.referees if not referee.retired]
