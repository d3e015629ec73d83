"""What a player, CPs or cash is worth. Bids, trades, listings and releases all ask here.

A squad is worth the levels that its players will have over the next four seasons, above
those of the players whom any club can find. The best player in a position counts most, and a deep
reserve counts for nothing. A player is worth to a club the difference that he makes to that sum.

His going rate is his worth to the league's average squad. No trade changes that squad, and no club
sells under the going rate or buys above it. So nobody can profit by passing a player on.

All sums are in whole numbers, so that every machine gets the same prices.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from operator import mul
from typing import ClassVar, Generic, NamedTuple

from engine.characters import Style, style_of
from engine.clubs import BaseClub, PlayerT
from engine.dice import Dice
from engine.game import GameOf
from engine.market.computer.lines import SEASONS, Depth, Levels, Line
from engine.market.trades import Share, people

# These are all percentages. The first two are for the start of a season.
SEASON_WEIGHTS = (100, 85, 65, 45, 0)
# The level that a club can find anyway, against the league's regulars. Time makes that easier.
REPLACEMENT = (57, 70, 78, 82, 82)
SELLING_MARGIN, BUYING_MARGIN = 105, 95
# For a player whom it values above his going rate, a club asks this much of the difference again,
# unless his replacement is in the deal.
RELUCTANCE = 75
MAX_WHIM = 8  # Of the going rate.
# Keenness scales what a level is worth to a club. It rises with the club's spare cash.
KEENNESS_WHEN_POOR, KEENNESS_FROM_PLENTY, MAX_KEENNESS = 75, 50, 175


class Taste(NamedTuple):
    """How a style changes what a club wants. Each figure is a percentage."""

    seasons: tuple[int, ...] = (100,) * SEASONS
    defence: int = 100
    midfield: int = 100
    attack: int = 100


TASTES: dict[Style | None, Taste] = {
    None: Taste(),
    "youth": Taste(seasons=(75, 115, 140, 160, 160)),
    "spending": Taste(seasons=(150, 115, 90, 70, 70)),
    "defence": Taste(defence=125, midfield=95, attack=80),
    "attack": Taste(defence=90, midfield=105, attack=120),
}


class Outlook(NamedTuple):
    """A player's future, with ordinary coaching."""

    line: Line
    levels: Levels  # At the end of each season. 0 once he has retired.
    is_senior: bool
    resale: int = 0  # What the non-league would pay now.
    later_resale: int = 0  # What it would pay after the next aging.


class Valuation(ABC, Generic[PlayerT]):
    """The prices in one game. Make a new one after matches, coaching or aging."""

    # In each session, one deal between computer clubs is sought for this many of them.
    CLUBS_PER_DEAL: ClassVar[int]

    def __init__(
        self,
        game: GameOf[PlayerT],
        *,
        season_left: int,
        level_price: int,
        plenty: int,
        squad_sizes: tuple[int, int],
        fewest_youths: int = 0,
    ) -> None:
        """`season_left` is a percentage. `level_price` is for one level for one season, in k.

        `plenty` is a large amount of spare cash. `squad_sizes` are the fewest and most players.
        """
        self.game, self.squad_sizes, self.fewest_youths = game, squad_sizes, fewest_youths
        self.level_price, self.plenty = max(1, level_price), max(1, plenty)
        self.season_left = season_left
        self.season_weights = self._by_now(SEASON_WEIGHTS, 0)
        self._outlooks: dict[Hashable, Outlook] = {}
        self._by_player: dict[int, Outlook] = {}
        self._rates: dict[Outlook, int] = {}
        self._above_replacement: dict[Levels, Levels] = {}

    # What each rule set decides

    @abstractmethod
    def figures(self, player: PlayerT) -> Hashable:
        """All that `foresee` reads of a player."""

    @abstractmethod
    def foresee(self, player: PlayerT) -> Outlook: ...

    @abstractmethod
    def budget(self, club: int) -> int:
        """The cash that the club can spend now."""

    @abstractmethod
    def surplus(self, club: int) -> list[PlayerT]:
        """The players whom the club will let go, the least needed first."""

    @abstractmethod
    def price_of_extras(self, gives: Share, gets: Share) -> int:
        """Like `Appraisal.price`, for the CPs and the staff in a trade."""

    def cps_worth(self, club: int, cps: int) -> int:
        """What these extra CPs are worth to the club, where CPs can be bought."""
        return 0

    def has_place_for(self, club: int, player: PlayerT) -> bool:
        return len(self.game.clubs[club].players) < self.squad_sizes[1]

    def bargain_price(self, player: PlayerT) -> int:
        """A price that any club with a place would bid for him, and that none sells under."""
        return 0

    # The league

    def _by_now(self, figures: Sequence[int], past: int) -> tuple[int, ...]:
        """Move each season's figure towards the one before it, as the present season is played.

        So prices don't jump when a new season starts. `past` is for a season that is over.
        """
        left = self.season_left
        pairs = pairwise((past, *figures))
        return tuple((now * left + before * (100 - left)) // 100 for before, now in pairs)

    def outlook(self, player: PlayerT) -> Outlook:
        if player.number not in self._by_player:
            key = self.figures(player)
            if key not in self._outlooks:
                self._outlooks[key] = self.foresee(player)
            self._by_player[player.number] = self._outlooks[key]
        return self._by_player[player.number]

    @cached_property
    def _league(self) -> tuple[int, dict[Line, list[Levels]]]:
        """The number of the league's clubs, and all their players by line."""
        clubs = [club for club in self.game.clubs.values() if club.division]
        lines: dict[Line, list[Levels]] = {}
        for club in clubs:
            for outlook in map(self.outlook, club.players):
                lines.setdefault(outlook.line, []).append(outlook.levels)
        return len(clubs), lines

    @cached_property
    def _replacement(self) -> Levels:
        """In hundredths of a level."""
        clubs, lines = self._league
        levels = sorted((each[0] for line in lines.values() for each in line), reverse=True)
        regulars = levels[: 11 * clubs] or [0]
        shares = self._by_now(REPLACEMENT, REPLACEMENT[0])
        return tuple(share * sum(regulars) // len(regulars) for share in shares)

    def above_replacement(self, levels: Levels) -> Levels:
        """In hundredths of a level."""
        if levels not in self._above_replacement:
            pairs = zip(levels, self._replacement, strict=True)
            self._above_replacement[levels] = tuple(
                max(0, 100 * level - least) for level, least in pairs
            )
        return self._above_replacement[levels]

    @cached_property
    def _average_squad(self) -> dict[Line, Depth]:
        """Deal each line's players out, best first. This is the middle club's share."""
        clubs, lines = self._league
        squad = {}
        for line, players in lines.items():
            seasons = zip(*map(self.above_replacement, players), strict=True)
            shares = (sorted(levels, reverse=True)[clubs // 2 :: clubs] for levels in seasons)
            squad[line] = Depth(line, zip(*shares, strict=True))
        return squad

    def going_rate(self, player: PlayerT) -> int:
        outlook = self.outlook(player)
        if outlook not in self._rates:
            self._rates[outlook] = self._rate(outlook)
        return self._rates[outlook]

    def _rate(self, outlook: Outlook) -> int:
        depth = self._average_squad.get(outlook.line) or Depth(outlook.line, ())
        added = depth.gain(self.above_replacement(outlook.levels), self.season_weights)
        return max(outlook.resale, _with_resale(added * self.level_price // 100**3, outlook))

    def of(self, club: int) -> "Appraisal[PlayerT]":
        return Appraisal(self, self.game.clubs[club])


class Appraisal(Generic[PlayerT]):
    """The prices for one club, with the squad and the cash that it has now."""

    def __init__(self, valuation: Valuation[PlayerT], club: BaseClub[PlayerT]) -> None:
        self.valuation, self.club = valuation, club
        self.budget = valuation.budget(club.number)
        self._taste = TASTES[style_of(valuation.game, club)]
        self._weights = tuple(map(mul, valuation.season_weights, self._taste.seasons))
        # Cash is worth less to a club that has a lot of it.
        from_plenty = KEENNESS_FROM_PLENTY * self.budget // valuation.plenty
        self._keenness = min(KEENNESS_WHEN_POOR + from_plenty, MAX_KEENNESS)
        self._squad: dict[Line, dict[int, Levels]] = {}
        self._depths: dict[Line, Depth] = {}
        for player in club.players:
            self._add(player)

    def use(self, player: PlayerT) -> int:
        """What he adds to the squad on the pitch, in k. He need not be at the club."""
        valuation = self.valuation
        line, levels, *_ = valuation.outlook(player)
        squad = self._squad.get(line, {})
        if line not in self._depths:
            self._depths[line] = Depth(line, squad.values())
        depth = self._depths[line]
        change = depth.loss if player.number in squad else depth.gain
        added = change(valuation.above_replacement(levels), self._weights)
        liking: int = getattr(self._taste, line.unit)
        return added * liking * self._keenness * valuation.level_price // 100**6

    def gain(self, player: PlayerT) -> int:
        """What another club's player, or a lot, would be worth to the club."""
        return _with_resale(self.use(player), self.valuation.outlook(player))

    def loss(self, player: PlayerT) -> int:
        """What would make it worth the club's while to part with its own player."""
        outlook = self.valuation.outlook(player)
        return max(outlook.resale, self.use(player) * SELLING_MARGIN // 100 + outlook.later_resale)

    def whim(self, player: PlayerT) -> int:
        """How much harder the club bargains over him this season, in k.

        It never comes from the session's seed, because prices would then give away sealed bids.
        """
        game = self.valuation.game
        dice = Dice(game.name_offset, "whim", game.season, self.club.number, player.number)
        return self.valuation.going_rate(player) * dice.between(0, MAX_WHIM) // 100

    def price(self, gives: Share, gets: Share) -> int:
        """The least cash that the club wants with `gets` for `gives`. Below 0, it would pay.

        The deal must improve the club, and be no worse than the going rates. The cash in the two
        shares is ignored.
        """
        valuation, game = self.valuation, self.valuation.game
        leaving = [each for each in people(game, gives) if each.number in gives.players]
        joining = [each for each in people(game, gets) if each.number in gets.players]
        joining.sort(key=valuation.going_rate, reverse=True)
        # The price is worked out twice: from the players' worth here, and from their going rates.
        by_worth = by_rate = above_rate = whim = 0
        for player in leaving:
            loss, rate = self.loss(player), valuation.going_rate(player)
            by_worth += loss
            # It doesn't haggle over a player whom it would as soon sell to the non-league.
            whim = max(whim, min(self.whim(player), loss - valuation.outlook(player).resale))
            above_rate += max(0, loss - rate)
            by_rate += max(rate, valuation.bargain_price(player))
            self._remove(player)
        for player in joining:
            gain, rate = self.gain(player), valuation.going_rate(player)
            by_worth -= gain * BUYING_MARGIN // 100
            whim = max(whim, min(self.whim(player), gain // 2))
            by_rate -= min(gain, rate)
            self._add(player)
        for player in joining:
            self._remove(player)
        for player in leaving:
            self._add(player)
        by_worth += whim + min(above_rate, max(0, by_worth)) * RELUCTANCE // 100
        return max(by_worth, by_rate) + valuation.price_of_extras(gives, gets)

    def asking_price(self, player: PlayerT) -> int:
        """The least that the club takes for its player. It never gives one away."""
        club = self.club.number
        return max(1, self.price(Share(club=club, players=(player.number,)), Share(club=club)))

    def best_offer(self, player: PlayerT, owner: int) -> int:
        """The most that the club pays for another club's player."""
        wanted = Share(club=owner, players=(player.number,))
        return min(self.budget, -self.price(Share(club=self.club.number), wanted))

    def left_short(self, leaving: Iterable[PlayerT], joining: Iterable[PlayerT]) -> Line | None:
        """A line in which the club would have too few seniors after these moves."""
        lost, found = self._seniors(leaving), self._seniors(joining)
        held = self._seniors(self.club.players)
        for line, count in lost.items():
            change = found.get(line, 0) - count
            if change < 0 and held[line] + change < line.fewest:
                return line
        return None

    def left_short_of_youths(self, leaving: Iterable[PlayerT], joining: Iterable[PlayerT]) -> bool:
        lost, found, held = (
            sum(not self.valuation.outlook(player).is_senior for player in players)
            for players in (leaving, joining, self.club.players)
        )
        return lost > found and held - lost + found < self.valuation.fewest_youths

    def least_needed(self, count: int, among: Iterable[PlayerT]) -> list[PlayerT]:
        """Up to `count` players whom the club can do without together, the least needed first."""
        if count <= 0:
            return []
        outlook, spare = self.valuation.outlook, list[PlayerT]()
        held = self._seniors(self.club.players)

        def need(player: PlayerT) -> tuple[int, int]:
            return self.use(player), sum(outlook(player).levels)

        needs = {player.number: (need(player), player.number, player) for player in among}
        while needs and len(spare) < count:
            *_, player = needs.pop(min(needs.values())[1])
            line = outlook(player).line
            if outlook(player).is_senior:
                if held[line] <= line.fewest:
                    continue
                held[line] -= 1
            spare.append(player)
            self._remove(player)
            for number in needs.keys() & self._squad[line].keys():
                needs[number] = need(needs[number][2]), number, needs[number][2]
        for player in spare:
            self._add(player)
        return spare

    def _seniors(self, players: Iterable[PlayerT]) -> dict[Line, int]:
        counts: dict[Line, int] = {}
        for outlook in map(self.valuation.outlook, players):
            if outlook.is_senior:
                counts[outlook.line] = counts.get(outlook.line, 0) + 1
        return counts

    def _add(self, player: PlayerT) -> None:
        line, levels, *_ = self.valuation.outlook(player)
        self._squad.setdefault(line, {})[player.number] = self.valuation.above_replacement(levels)
        self._depths.pop(line, None)

    def _remove(self, player: PlayerT) -> None:
        line = self.valuation.outlook(player).line
        del self._squad[line][player.number]
        self._depths.pop(line, None)


def _with_resale(use: int, outlook: Outlook) -> int:
    """A club is no dealer, so a player's later resale counts only as far as it would use him."""
    return use + min(outlook.later_resale, 2 * use)
