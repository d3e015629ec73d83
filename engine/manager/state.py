"""The state of a game of The Manager."""

from dataclasses import dataclass, field
from typing import assert_never

from engine import game
from engine.clubs import Currency
from engine.manager.clubs import Club, Player
from engine.manager.season.records import Plan, PlayerRecord, RefereeRecord
from engine.manager.settings import Settings
from engine.market.lots import AuctionLot
from engine.names.clubs import Names


@dataclass(kw_only=True)
class Game(game.BaseGame[Club, Player]):
    settings: Settings
    clubs: dict[int, Club] = field(default_factory=dict)
    free_players: list[Player] = field(default_factory=list)  # The non-league pool.
    lots: list[AuctionLot[Player]] = field(default_factory=list)
    transfers_open: bool = True  # False from the trade deadline until the cup final is over.
    plan: Plan = field(default_factory=Plan)
    # In order of number, from 1. Retired referees stay in the list.
    referees: list[RefereeRecord] = field(default_factory=list)
    records: dict[int, PlayerRecord] = field(default_factory=dict)  # By player.
    # Each club's DPs in a cup's group matches, by the cup's key.
    group_dps: dict[str, dict[int, int]] = field(default_factory=dict)
    # Each club's drawn lot for this season. The lower lot wins a tie that nothing else settles.
    drawn_lots: dict[int, int] = field(default_factory=dict)
    # The clubs left in each cup's knockout, in bracket order, by the cup's key. The fixtures don't
    # show this: a cup that moved in can have byes, and an undo can put ties' numbers out of order.
    still_in: dict[str, list[int]] = field(default_factory=dict)
    # Each club's league matches that were played before it moved in, and have no players' figures.
    unrated_matches: dict[int, int] = field(default_factory=dict)

    def cap(self, currency: Currency) -> int | None:
        match currency:
            case "k":
                return self.settings.team.most_cash
            case "CP":
                return self.settings.team.most_cps
            case "GPP":
                return None  # The Manager has no GPPs.
            case _:
                assert_never(currency)

    def add_club(self, names: Names, league: int, division: int) -> Club:
        """Add a computer club with no players."""
        club = Club(
            number=self.last_club_number + 1,
            name=names.name,
            stadium=names.stadium,
            nickname=names.nickname,
            league=league,
            division=division,
            otf=min(Club.otf, self.settings.match.most_otf),
            morale=self.settings.team.starting_morale,
        )
        self.clubs[club.number] = club
        return club

    def division_of(self, club: Club) -> list[int]:
        """The numbers of all the clubs in this club's division, including its own."""
        place = club.league, club.division
        return [n for n, other in self.clubs.items() if (other.league, other.division) == place]
