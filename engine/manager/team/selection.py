"""Picks players for the pitch and the bench, by both their level and their rest."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.manager.clubs import Player
from engine.manager.match import MatchSettings
from engine.manager.match.levels import base_level, may_play
from engine.manager.match.terms import POSITIONS, QUALIFIED, Aggression, Position
from engine.manager.team.orders import Starter, Substitute
from engine.manager.team.sides import match_player

_COVER: tuple[Position, ...] = ("GK", "DF", "MF", "FW")


class Option(NamedTuple):
    worth: float
    player: int
    position: Position

    def starter(self) -> Starter:
        return Starter(player=self.player, plays=self.position)


def endurance_needed(settings: MatchSettings, aggression: Aggression) -> float:
    """The EL that a player uses in a whole match."""
    return settings.minutes * settings.endurance_cost[aggression] / 100


def minutes_left(player: Player, settings: MatchSettings, aggression: Aggression) -> int:
    """How many minutes the player can play before his EL runs out."""
    return player.endurance * 100 // settings.endurance_cost[aggression]


def freshness(endurance: int, settings: MatchSettings) -> float:
    """The share of his level that a player is worth. It falls fast if he can't last the match.

    A rested player is slightly preferred, because his recovery would be wasted on the bench.
    """
    needed = endurance_needed(settings, "n")
    if endurance >= needed:
        return 0.85 + 0.0015 * endurance
    share = endurance / needed
    return 0.7 * share * share


class Selector:
    """Ranks every player in every position.

    `favour` adds to a player's worth in his own position.
    """

    def __init__(
        self,
        players: Iterable[Player],
        settings: MatchSettings,
        favour: Mapping[int, float] | None = None,
    ) -> None:
        self.settings = settings
        self.players = {player.number: player for player in players}
        self.sheets = {number: match_player(player) for number, player in self.players.items()}
        self.options: list[Option] = []
        for number, sheet in self.sheets.items():
            fresh = freshness(max(sheet.endurance, 0), settings)
            extra = favour.get(number, 0) if favour else 0
            for position in POSITIONS:
                if may_play(sheet, position):
                    level = base_level(sheet, position, settings)
                    own = extra if position in QUALIFIED[sheet.position] else 0
                    # Injured and suspended players come last. They are picked only to fill the
                    # sheet.
                    worth = (level + own) * fresh if sheet.available else -1
                    self.options.append(Option(worth, number, position))
        self.options.sort(key=lambda option: -option.worth)

    def fill(self, positions: Sequence[Position], without: Collection[int] = ()) -> list[Option]:
        """Pick a player for each position while there are players left. The keeper comes first."""
        room = {position: positions.count(position) for position in POSITIONS}
        used = set(without)
        chosen: list[Option] = []
        keeper = self.best("GK", used) if room["GK"] else None
        for option in [keeper, *self.options] if keeper else self.options:
            if len(chosen) == len(positions):
                break
            if room[option.position] and option.player not in used:
                room[option.position] -= 1
                used.add(option.player)
                chosen.append(option)
        for index in range(len(chosen)):
            self._use_versatility(chosen, index, used)
        return sorted(chosen, key=lambda option: POSITIONS.index(option.position))

    def best(self, position: Position | None, without: Collection[int]) -> Option | None:
        for option in self.options:
            if position in (option.position, None) and option.player not in without:
                return option
        return None

    def bench(
        self, starters: Iterable[Starter], kept: Sequence[Substitute] = ()
    ) -> tuple[Substitute, ...]:
        """The bench: `kept`, then cover for each line without any, then the best of the rest."""
        bench = list(kept)
        used = {place.player for place in (*starters, *kept)}
        for position in (*_COVER, *[None] * self.settings.bench):
            if len(bench) >= self.settings.bench:
                break
            if any(position in QUALIFIED[self.players[sub.player].position] for sub in bench):
                continue
            option = self.best(position, used)
            if option and self.players[option.player].is_available:
                used.add(option.player)
                bench.append(Substitute(player=option.player))
        return tuple(bench)

    def _use_versatility(self, chosen: list[Option], index: int, used: set[int]) -> None:
        """Move a multi-position player to a weaker line, if a good reserve can take his place."""
        star = chosen[index]
        qualified = QUALIFIED[self.players[star.player].position]
        if len(qualified) == 1 or star.position not in qualified:
            return
        weakest = min(
            (o for o in chosen if o.position in qualified and o.position != star.position),
            default=None,
        )
        reserve = self.best(star.position, used)
        if weakest and reserve and reserve.worth > weakest.worth:
            chosen[chosen.index(weakest)] = star._replace(position=weakest.position)
            chosen[index] = reserve
            used.remove(weakest.player)
            used.add(reserve.player)
