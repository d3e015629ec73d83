"""What The Manager's players and CPs are worth."""

from collections.abc import Hashable
from dataclasses import replace

from engine.characters import style_of
from engine.manager.clubs import Player
from engine.manager.market.roster import multi_position
from engine.manager.match.terms import RosterPosition
from engine.manager.season.aging import after_aging
from engine.manager.state import Game
from engine.manager.team.budget import spare_cash, useful_cps
from engine.manager.team.judgement import SEASONED_YOUTH
from engine.market.computer.lines import SEASONS, Line
from engine.market.computer.valuation import Outlook, Valuation
from engine.market.trades import Share

KEEPERS = Line("goalkeepers", "defence", (135, 55, 5), fewest=2)
SWEEPERS = Line("sweepers", "defence", (115, 45, 5), fewest=1)
DEFENDERS = Line("defenders", "defence", (100, 100, 90, 60, 35, 10), fewest=4)
MIDFIELDERS = Line("midfielders", "midfield", (100, 100, 85, 55, 30, 10), fewest=3)
WINGERS = Line("wingers", "attack", (130, 85, 35, 5), fewest=1)
FORWARDS = Line("forwards", "attack", (130, 120, 70, 35, 10), fewest=2)
LINES: dict[RosterPosition, Line] = {
    "GK": KEEPERS,
    "SW": SWEEPERS,
    "SD": SWEEPERS,
    "DF": DEFENDERS,
    "DM": DEFENDERS,
    "MF": MIDFIELDERS,
    "UT": MIDFIELDERS,
    "WG": WINGERS,
    "MA": FORWARDS,
    "FW": FORWARDS,
}
GROWTH = 4  # The levels that a regular gains in a season.
LEVEL_PRICE = 75  # One level for one season, as a percentage of the price of a CP.
BARGAIN = 30  # A percentage of what the non-league charges for a player of the same SL.
PLACES_FOR_AUCTIONS = 2


class ManagerValuation(Valuation[Player]):
    CLUBS_PER_DEAL = 18
    game: Game

    def __init__(self, game: Game) -> None:
        rules, final = game.settings.team, game.plan.final
        super().__init__(
            game,
            season_left=100 * min(final, max(0, final + 1 - game.session.number)) // final,
            level_price=rules.cp_price * LEVEL_PRICE // 100,
            plenty=rules.most_cash // 3,
            squad_sizes=(rules.fewest_players, rules.most_players),
        )

    def figures(self, player: Player) -> Hashable:
        return (
            *(player.position, player.age, player.skill),
            *(self._growth(player), player.ability is None, self._matches_out(player)),
        )

    def foresee(self, player: Player) -> Outlook:
        # A second position and an ability are each worth about a level.
        extra = player.is_multi_position + (player.ability is not None)
        older: Player | None = replace(player, skill=player.skill + self._growth(player))
        levels: list[int] = []
        while older and len(levels) < SEASONS:
            levels.append(older.skill + extra)
            if older := after_aging(older, self.game.settings.season):
                older.skill += GROWTH
        levels[0] -= self._matches_out(player)
        levels += [0] * (SEASONS - len(levels))
        return Outlook(LINES[player.position], tuple(levels), is_senior=not player.is_youth)

    def _growth(self, player: Player) -> int:
        """The levels that he is likely to gain in what is left of this season."""
        if player.is_youth:
            return max(0, SEASONED_YOUTH - player.skill) * self.season_left // 100
        allowed = self.game.settings.team.most_points_used - player.points_used
        return max(0, min(allowed, (GROWTH * self.season_left + 50) // 100))

    def _matches_out(self, player: Player) -> int:
        return player.ban + (player.endurance < 0)

    def budget(self, club: int) -> int:
        return spare_cash(self.game, self.game.clubs[club])

    def surplus(self, club: int) -> list[Player]:
        return self.to_release(club, arriving=_preseason_arrivals(self.game, club))

    def to_release(
        self, club: int, *, arriving: int = 0, listed_only: bool = False
    ) -> list[Player]:
        """Those who must go to leave places for an auction, after so many more have arrived.

        With `listed_only` they come from the transfer list, unless the roster would be too large.
        """
        team, (fewest, most) = self.game.clubs[club], self.squad_sizes
        size = len(team.players) + arriving
        count = size - max(most - PLACES_FOR_AUCTIONS, fewest)
        if count <= 0:
            return []
        # The club keeps its captain, its youths and those who have only just come.
        among = [p for p in team.players if not (p.embargo or p.is_youth)]
        among = [p for p in among if p.number != team.captain]
        on_list = [p for p in among if p.number in team.listed]
        if listed_only and size - len(on_list) <= most:
            among = on_list
        return self.of(club).least_needed(count, among)

    def cps_worth(self, club: int, cps: int) -> int:
        rules = self.game.settings.team
        useful = min(cps, useful_cps(self.game, self.game.clubs[club]))
        return useful * (rules.cp_price + rules.dear_cp_price) // 2

    def price_of_extras(self, gives: Share, gets: Share) -> int:
        """Anyone can buy CPs in preseason. The club pays the low price, and asks the high one."""
        rules, gained = self.game.settings.team, gets.cps - gives.cps
        low, high = sorted((rules.cp_price, rules.dear_cp_price))
        if gained <= 0:
            return -gained * high
        return -min(gained, useful_cps(self.game, self.game.clubs[gives.club])) * low

    def has_place_for(self, club: int, player: Player) -> bool:
        versatile = multi_position(self.game.clubs[club].players)
        too_many = versatile >= self.game.settings.team.most_multi_position
        return super().has_place_for(club, player) and not (player.is_multi_position and too_many)

    def bargain_price(self, player: Player) -> int:
        return self.game.settings.market.non_league_price * player.skill * BARGAIN // 100


def youths_wanted(game: Game, club: int) -> int:
    """A club has enough match minutes to season two youths. A believer in youth finds more."""
    return 3 if style_of(game, game.clubs[club]) == "youth" else 2


def _preseason_arrivals(game: Game, club: int) -> int:
    """How many players a computer club will add when the preseason closes. 0 at other times."""
    if game.session.kind != "preseason":
        return 0
    team = game.clubs[club]
    youths = youths_wanted(game, club) - sum(player.is_youth for player in team.players)
    return max(0, youths) + (team.last_place is not None)
