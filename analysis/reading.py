"""What a turn's analysis found. Everything is empty until it is ready."""

from dataclasses import dataclass

from analysis.models import Analysis, Mark, MatchOdds, Projection, Stake
from analysis.records.reading import with_details, without_repeats
from engine.analysis.projection import DIGITS
from engine.analysis.races import Prize
from leagues.models import Game


@dataclass(frozen=True)
class Change:
    """How one turn moved one of a club's chances."""

    projection: Projection  # It has the club and the competition.
    prize: Prize
    before: float
    after: float

    @property
    def became_certain(self) -> bool:
        return self.after == 1


def is_ready(game: Game, turn: int) -> bool:
    return Analysis.objects.filter(game=game, turn=turn, ready=True).exists()


def odds_of_turn(game: Game, turn: int) -> dict[int, MatchOdds]:
    """The odds of each match that the turn's run played, by the fixture's id."""
    rows = MatchOdds.objects.filter(game=game, turn=turn).select_related("fixture")
    return {row.fixture_id: row for row in rows}


def projections_of_turn(game: Game, turn: int) -> list[Projection]:
    """Each division's clubs in table order. The run that ends a season has the next season's."""
    rows = Projection.objects.filter(game=game, turn=turn).select_related("club", "competition")
    return list(rows.defer("club__detail", "competition__detail").order_by("pk"))


def changes_of_turn(game: Game, turn: int) -> list[Change]:
    """Every chance that moved, largest move first."""
    changes = [
        Change(row, prize, round(chance - row.change[prize], DIGITS), chance)
        for row in projections_of_turn(game, turn)
        for prize, chance in row.chances.items()
        if row.change.get(prize)
    ]
    return sorted(changes, key=lambda change: -abs(change.after - change.before))


def stakes_of_turn(game: Game, turn: int) -> list[Stake]:
    """What rides on the league matches of the session after this turn, largest swing first."""
    rows = Stake.objects.filter(game=game, turn=turn).order_by("pk")
    related = rows.select_related("club", "fixture__home", "fixture__away", "fixture__competition")
    return sorted(related, key=lambda stake: -stake.swing)


def records_broken(game: Game, turn: int) -> list[Mark]:
    """The league's records first. A club's is left out if the same feat broke the league's."""
    rows = Mark.objects.filter(game=game, turn=turn, old_value__isnull=False)
    return without_repeats(with_details(rows))
