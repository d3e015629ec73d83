"""The participation bonus. Both rule sets pay one, each at its own rates."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import assert_never

from engine.game import AnyGame
from engine.inputs import Contribution
from engine.season.calendar import SessionKind
from engine.season.settings import PostLengths


@dataclass(frozen=True, kw_only=True)
class Rates:
    pay: Mapping[Contribution, int]  # In k.
    most: int  # The most that a club is paid in one session.
    # A tally stores the rates that it was paid at. One that has no lengths asked for none.
    lengths: PostLengths = field(default_factory=lambda: PostLengths(article=0, blog=0, other=0))
    # Sessions that pay no bonus. What is written in them counts towards the next session that pays.
    unpaid_sessions: tuple[SessionKind, ...] = ()

    def least_length(self, kind: Contribution) -> int:
        """The fewest characters that a post of this kind needs. Predictions have no length."""
        match kind:
            case "article":
                return self.lengths.article
            case "blog":
                return self.lengths.blog
            case "forum" | "wall" | "match-comment" | "auction-comment" | "trade-comment":
                return self.lengths.other
            case "prediction":
                return 0
            case _:
                assert_never(kind)

    def bonus(self, counts: Mapping[Contribution, int]) -> int:
        return min(self.most, sum(self.pay.get(kind, 0) * counts[kind] for kind in counts))


def pay_bonuses(
    game: AnyGame, rates: Rates, done: Mapping[int, Mapping[Contribution, int]]
) -> None:
    for club in game.clubs.values():
        game.credit(club, rates.bonus(done.get(club.number, {})), "k", "Participation bonus")


def take_back_bonuses(game: AnyGame, withdrawn: Mapping[int, int]) -> None:
    for club in game.clubs.values():
        reason = "Participation pay returned for posts since removed"
        game.collect(club, withdrawn.get(club.number, 0), "k", reason)
