"""What both rule sets know about clubs and players. Each rule set adds its own fields."""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

# Who runs a club. A vacant seat is waiting for a manager, so its caretaker never sells or bids.
Seat = Literal["manager", "vacant", "computer", "non-league"]
Currency = Literal["k", "CP", "GPP"]


@dataclass(frozen=True, kw_only=True)
class Shape:
    """The GM's plan for next season's divisions."""

    # The size of each division in each league, top division first.
    sizes: tuple[tuple[int, ...], ...]
    leaving: tuple[int, ...] = ()  # The numbers of the clubs that leave.


@dataclass(kw_only=True)
class BasePlayer:
    number: int
    name: str
    position: str
    age: int
    skill: int
    # Clubs that he has left this season. Going back to one by trade would be a loan.
    former_clubs: list[int] = field(default_factory=list)
    # Clubs that he left after the season's last match. They count for next season too.
    close_season_clubs: list[int] = field(default_factory=list)

    def forget_former_clubs(self) -> None:
        self.former_clubs, self.close_season_clubs = self.close_season_clubs, []


# Covariant, so that shared code can take either rule set's clubs and games. It must then put
# into a game only players that came from that game.
P = TypeVar("P", bound=BasePlayer, covariant=True)
PlayerT = TypeVar("PlayerT", bound=BasePlayer)


@dataclass(kw_only=True)
class BaseClub(Generic[P]):
    number: int
    name: str
    stadium: str
    nickname: str
    seat: Seat = "computer"
    # The season and session that were open when the club's present manager arrived.
    took_over: tuple[int, int] | None = None
    league: int = 1
    division: int  # 1 is the top. 0 is outside the league.
    # Changed only by `Game.credit`, `debit`, `collect` and `fine`, which write the ledger.
    balances: dict[Currency, int] = field(default_factory=dict)
    # The part of a fine that the club could not pay. It is withheld from the club's next income.
    debts: dict[Currency, int] = field(default_factory=dict)
    players: list[P] = field(default_factory=list)  # By number.
    staff: list[P] = field(default_factory=list)  # By number. A member's position is his role.
    # The players whom the computer has put on the transfer list. People's adverts are not state.
    listed: list[int] = field(default_factory=list)

    @property
    def cash(self) -> int:
        return self.balance("k")

    def balance(self, currency: Currency) -> int:
        return self.balances.get(currency, 0)

    def debt(self, currency: Currency) -> int:
        return self.debts.get(currency, 0)

    @property
    def counted_players(self) -> int:
        """How many of the club's players count towards the minimum size of a squad."""
        return len(self.players)

    def player(self, number: int) -> P | None:
        return next((player for player in self.players if player.number == number), None)

    def best_skills(self, count: int) -> list[int]:
        return sorted((player.skill for player in self.players), reverse=True)[:count]

    def sign(self, player: P) -> None:  # type: ignore[misc]
        """Add a player. The squad stays sorted by number, as it is when read from the database."""
        self.players.append(player)
        self.players.sort(key=lambda each: each.number)


AnyClub = BaseClub[BasePlayer]
ClubT = TypeVar("ClubT", bound=AnyClub)


def matches_of_ban(dps_before: int, dps_after: int, step: int) -> int:
    """The matches of ban for these new DPs. The nth multiple of `step` costs n matches."""
    return sum(range(dps_before // step + 1, dps_after // step + 1))
