"""Who is on the pitch, in which position and at what aggression.

A squad creates each distinct role and line-up once, and then always returns that same object. So
they can be compared by identity, and a result that is cached for one is valid in every run.
"""

from math import floor, fsum
from typing import NamedTuple, assert_never
from weakref import WeakValueDictionary

from engine.manager.match.levels import base_level, effective_level, in_position, shooting_level
from engine.manager.match.rivals import match_morale, referee_factor, rival_factor
from engine.manager.match.rolls import hazard
from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import Referee, Side
from engine.manager.match.terms import POSITIONS, Aggression, Position

HOME, AWAY = 0, 1
FAIR_REFEREE = Referee()


class Squad:
    """A side's players, numbered with the starters first, and its figures that never change."""

    def __init__(
        self,
        side: Side,
        opponent: Side | None,
        settings: MatchSettings,
        end: int = HOME,
        referee: Referee = FAIR_REFEREE,
        *,
        neutral: bool,
    ) -> None:
        self.side = side
        self.settings = settings
        self.end = end
        self.players = (*side.players, *side.substitutes)
        self.numbers = {player.name: number for number, player in enumerate(self.players)}
        self.home_bonus = side.home_bonus if end == HOME and not neutral else 0
        # Rounded down to two places. The inner `round` removes floating-point error, which would
        # turn 5.8 into 5.79.
        morale = match_morale(side, opponent, settings) * settings.morale_levels
        self.morale = floor(round(morale * 100, 6)) / 100
        self.derby = side.declared_rival or (opponent is not None and opponent.declared_rival)
        self.rival_factor = rival_factor(side, opponent, settings) if opponent else 1.0
        self.foul_factor = self.rival_factor * referee_factor(
            referee, at_home=end == HOME, neutral=neutral
        )
        self._roles: dict[tuple[int, Position, Aggression, bool], Role] = {}
        # The references are weak. A line-up refers to its squad, and such cycles make work for the
        # garbage collector.
        self._lineups: WeakValueDictionary[object, Lineup] = WeakValueDictionary()
        # Sorted lists of positions that are known to be balanced.
        self.balanced: set[tuple[Position, ...]] = set()

    def role(
        self, number: int, position: Position, aggression: Aggression, exhausted: bool = False
    ) -> "Role":
        key = (number, position, aggression, exhausted)
        if key not in self._roles:
            self._roles[key] = Role(self, *key)
        return self._roles[key]

    def lineup(self, roles: tuple["Role", ...], bench: tuple[int, ...], used: int) -> "Lineup":
        key = (roles, bench, used)
        lineup = self._lineups.get(key)
        if lineup is None:
            lineup = self._lineups[key] = Lineup(self, *key)
        return lineup


class Role:
    """One player in one position at one aggression."""

    def __init__(
        self, squad: Squad, number: int, position: Position, aggression: Aggression, exhausted: bool
    ) -> None:
        settings = squad.settings
        self.end = squad.end
        self.number = number
        self.player = squad.players[number]
        self.name = self.player.name
        self.position = position
        self.in_position = in_position(self.player, position)
        self.aggression = aggression
        self.exhausted = exhausted
        self.base = base_level(self.player, position, settings)
        self.effective = effective_level(self.base, aggression, settings)
        self.shooting = shooting_level(self.player, settings)
        self.marks = self.player.marks if position == "DF" else ()
        self.endurance_cost = settings.endurance_cost[aggression]
        self.own_injury_chance = settings.own_injury_chance[aggression]
        self.opposing_injury_chance = settings.opposing_injury_chance[aggression]
        self.booking_hazard = hazard(settings.booking_chance[aggression] * squad.foul_factor)
        in_goal = settings.keeper_penalty_chance if position == "GK" else 0
        self.penalty_hazard = hazard(
            (settings.penalty_chance[aggression] + in_goal) * squad.foul_factor
        )


class Abilities(NamedTuple):
    """What the special abilities on the pitch add."""

    otf: int
    gp: int
    defence: int
    offence: int


class Lineup:
    """The roles on the pitch in line-up order, the usable bench and the substitutions used."""

    def __init__(
        self, squad: Squad, roles: tuple[Role, ...], bench: tuple[int, ...], used: int
    ) -> None:
        self.squad = squad
        self.roles = roles
        self.bench = bench
        self.used = used
        self.on = {role.number: role for role in roles}
        self.lines: dict[Position, list[Role]] = {position: [] for position in POSITIONS}
        self.totals = dict.fromkeys(POSITIONS, 0)  # The total Effective SL in each position.
        for role in roles:
            self.lines[role.position].append(role)
            self.totals[role.position] += role.effective
        self.markers = [role for role in self.lines["DF"] if role.marks]
        self.markable = {
            role.name: role for role in self.lines["MF"] + self.lines["WG"] + self.lines["FW"]
        }
        self.abilities = self._abilities()
        self.own_injury_chance = fsum([role.own_injury_chance for role in roles])
        self.opposing_injury_chance = fsum([role.opposing_injury_chance for role in roles])
        self.booking_hazards = [role.booking_hazard for role in roles]
        self.penalty_hazards = [role.penalty_hazard for role in roles]

    @property
    def keeper(self) -> Role:
        return self.lines["GK"][0]

    @property
    def penalty_taker(self) -> Role:
        return max(self.roles, key=lambda role: (role.position != "GK", role.shooting))

    def _abilities(self) -> Abilities:
        settings = self.squad.settings
        otf = everywhere = defence = offence = 0
        for role in self.roles:
            match role.player.ability:
                case None | "swansong" | "athletic" | "shooting-specialist" | "leader":
                    pass
                case "passer":
                    otf += settings.passer_otf
                case "big-match-player":
                    everywhere += settings.big_match_bonus if self.squad.derby else 0
                case "playmaker":
                    offence += settings.playmaker_off if role.position == "MF" else 0
                case "anchorman":
                    defence += settings.anchorman_def if role.position == "MF" else 0
                case "wingback":
                    offence += settings.wingback_off if role.position == "DF" else 0
                case "chaser":
                    defence += settings.chaser_def if role.position == "FW" else 0
                case _:
                    assert_never(role.player.ability)
        return Abilities(otf, everywhere, everywhere + defence, everywhere + offence)
