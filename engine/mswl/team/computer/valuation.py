"""What MSWL United's players and backroom boys are worth."""

from collections.abc import Hashable
from dataclasses import replace

from engine.market.computer.lines import SEASONS, Line
from engine.market.computer.valuation import Outlook, Valuation
from engine.market.trades import Share, people
from engine.mswl.clubs import APP, SBY, Player
from engine.mswl.market.sales import guide_value, value
from engine.mswl.match import Area
from engine.mswl.optional.special_players import ability_in_force
from engine.mswl.season.aging import after_aging
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.state import Game
from engine.mswl.team.coaching import levels_left
from engine.mswl.team.computer.judgement import DEPTH, SPARE_SENIORS
from engine.mswl.team.staff import effective, most_effective, open_roles

_OUTFIELD = (100, 100, 90, 65, 30, 10)
LINES: dict[Area, Line] = {
    "Gk": Line("goalkeepers", "defence", (200, 30), fewest=1),
    "Sw": Line("sweepers", "defence", (160, 15), fewest=1),
    "Df": Line("defenders", "defence", _OUTFIELD, fewest=3),
    "Mf": Line("midfielders", "midfield", _OUTFIELD, fewest=3),
    "Fw": Line("forwards", "attack", _OUTFIELD, fewest=3),
}
# The levels that a regular gains in a season, by his age.
GROWTH, OLDER_GROWTH = {SBY: 2, APP: 3, 1: 4}, 2
LEVEL_PRICE = 340  # One level for one season, as a percentage of the non-league's unit of value.


class MswlValuation(Valuation[Player]):
    CLUBS_PER_DEAL = 10
    game: Game

    def __init__(self, game: Game) -> None:
        settings, squad = game.settings, game.settings.squad
        left = max(0, LAST_REGULAR + 1 - game.session.number)
        super().__init__(
            game,
            # The close-season auctions come after aging, with a whole season ahead.
            season_left=100 if game.session.kind == "auction" else 100 * left // LAST_REGULAR,
            level_price=LEVEL_PRICE * settings.market.value_unit // 100,
            plenty=10 * settings.money.session_income[0],
            squad_sizes=(squad.fewest_players, squad.most_players),
            fewest_youths=settings.competitions.youth_cup_youths,
        )

    def figures(self, player: Player) -> Hashable:
        return (
            *(player.position, player.age, player.skill, player.progress),
            *(player.coached, player.ability, self._handicap(player)),
        )

    def foresee(self, player: Player) -> Outlook:
        game, settings = self.game, self.game.settings
        growth = (GROWTH.get(player.age, OLDER_GROWTH) * self.season_left + 50) // 100
        growth = growth if player.is_youth else min(growth, levels_left(game, player))
        # A slow ager's gift shows in his aging. A quick learner's is worth about a level.
        extra = ability_in_force(player, settings) == "quick-learner"
        grown = replace(player, skill=player.skill + growth * (not player.is_stand_in))
        older: Player | None = grown
        levels: list[int] = []
        while older and len(levels) < SEASONS:
            older.skill = min(older.skill, settings.match.max_skill)
            levels.append(older.skill + extra)
            if older := after_aging(game, older):
                older.skill += GROWTH.get(older.age, OLDER_GROWTH)
        levels[0] -= self._handicap(player)
        levels += [0] * (SEASONS - len(levels))
        resale, aged = value(player, settings), after_aging(game, grown)
        return Outlook(
            LINES[player.type],
            tuple(levels),
            is_senior=not player.is_youth,
            resale=resale,
            later_resale=min(resale, value(aged, settings)) if aged else 0,
        )

    def _handicap(self, player: Player) -> int:
        """The levels that a ban or an injury takes from what is left of his season."""
        return player.ban + max(0, -player.fitness) // 2

    def going_rate(self, player: Player) -> int:
        """Any club can discover youths for nothing, so none pays extra for another club's."""
        return self.outlook(player).resale if player.is_youth else super().going_rate(player)

    def budget(self, club: int) -> int:
        return self.game.clubs[club].cash

    def surplus(self, club: int) -> list[Player]:
        """The seniors beyond a first team with cover."""
        team = self.game.clubs[club]
        seniors = [player for player in team.players if not player.is_youth]
        count = min(
            len(seniors) - sum(DEPTH.values()) - SPARE_SENIORS,
            team.counted_players - self.squad_sizes[0],
        )
        return self.of(club).least_needed(count, seniors) if count > 0 else []

    def price_of_extras(self, gives: Share, gets: Share) -> int:
        """A club can make its own backroom boys, so it pays half price, and only for a vacancy."""
        game, club = self.game, self.game.clubs[gives.club]
        leaving, joining = (people(game, replace(each, players=())) for each in (gives, gets))
        price = sum(guide_value(game, member) * 3 // 2 for member in leaving)
        for role in open_roles(game) if joining else ():
            vacancies = most_effective(game, role) - effective(game, club, role)
            offered = [guide_value(game, each) for each in joining if each.position == role]
            price -= sum(sorted(offered, reverse=True)[:vacancies]) // 2
        return price
