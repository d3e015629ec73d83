"""The computer manager's orders for one match."""

from dataclasses import replace
from math import fsum

from engine.characters import leaning, style_of
from engine.manager.clubs import Club, Formation, Player
from engine.manager.match import MatchSettings, Side, TeamConditional
from engine.manager.match.terms import QUALIFIED, TACTIC_NAMES, Position
from engine.manager.state import Game
from engine.manager.team.after_match.skill import minutes_to_next_level
from engine.manager.team.assistant import usual_lineup
from engine.manager.team.budget import spare_cash
from engine.manager.team.computer.coaching import POSITION_WEIGHTS, coaching_plan
from engine.manager.team.computer.tactics import Prospect, Scout
from engine.manager.team.costs import affordable_home_bonus, home_bonus_costs
from engine.manager.team.formations import legal_formations, positions_in
from engine.manager.team.orders import Instruction, Lineup, Substitute
from engine.manager.team.selection import Selector, endurance_needed, minutes_left
from engine.manager.team.sides import is_friendly, side_of
from engine.season.calendar import Fixture

FORMATIONS: tuple[Formation, ...] = (
    (1, 3, 3, 1, 2),
    (1, 3, 2, 2, 2),
    (1, 3, 3, 2, 1),
    (1, 4, 2, 1, 2),
    (1, 4, 3, 0, 2),
    (1, 3, 4, 0, 2),
    (1, 3, 3, 0, 3),
    (0, 4, 3, 1, 2),
)
FORMATIONS_WEIGHED = 2
AGGRESSORS = 2
# The least gain in points that justifies marking. The marked man may not even play.
MARKING_GAIN = 0.03
YOUTH_FAVOUR = 9  # Levels added to a youth's worth in selection, because playing will season him.
# A manager who believes in youth also adds these levels for a senior who is no older than this.
YOUNG_FAVOUR, YOUNG_AGE = 2, 2
HOME_BONUS_SHARE = 100  # The club spends its spare cash, divided by this, on the home bonus.
SPENDERS_SHARE = 30


def scouted_side(game: Game, club: Club, fixture: Fixture) -> Side:
    """The side that anyone would expect, from the club's roster and its published matches."""
    return side_of(game, club, fixture, usual_lineup(club, game.settings.match), assistant=True)


def automatic_lineup(game: Game, club: Club, fixture: Fixture) -> Lineup:
    """The best side of rested players, with the best tactic for this opponent. It is free."""
    opponent = scouted_side(game, game.clubs[fixture.opponent(club.number)], fixture)
    planner = _Planner(game, club, fixture, opponent)
    lineup = planner.best_side({})
    return lineup if is_friendly(game, fixture) else with_relief(lineup, club, game.settings.match)


def computers_lineup(game: Game, club: Club, fixture: Fixture, opponent: Side) -> Lineup:
    planner = _Planner(game, club, fixture, opponent)
    if is_friendly(game, fixture):
        return planner.best_side({})
    youth = None if fixture.decider != "none" else _youth_to_season(game, club)
    favour: dict[int, float] = {youth.number: YOUTH_FAVOUR} if youth else {}
    if planner.style == "youth":
        favour |= {p.number: YOUNG_FAVOUR for p in club.players if 0 < p.age <= YOUNG_AGE}
    lineup = planner.best_side(favour)
    lineup = planner.with_tactics(planner.with_marking(planner.with_aggression(lineup)))
    lineup = replace(lineup, player_conditionals=planner.substitutions(lineup))
    bonus = None
    if fixture.is_home_to(club.number):
        cash, most = spare_cash(game, club), game.settings.match.most_home_bonus
        share = SPENDERS_SHARE if planner.style == "spending" else HOME_BONUS_SHARE
        bonus = affordable_home_bonus(cash // share, most, game.settings)
    return with_coaching(game, club, replace(lineup, home_bonus=bonus))


def with_coaching(game: Game, club: Club, lineup: Lineup) -> Lineup:
    if lineup.home_bonus is not None:
        left = club.cash - home_bonus_costs(game.settings)[lineup.home_bonus]
        club = replace(club, balances={**club.balances, "k": left})
    return replace(lineup, coaching=coaching_plan(game, club, lineup))


def _youth_to_season(game: Game, club: Club) -> Player | None:
    """The fit youth who is nearest to his next level."""
    due = [
        (minutes, -player.endurance, player.number, player)
        for player in club.players
        if player.is_youth and player.is_available
        if (minutes := minutes_to_next_level(player, game.settings.team)) is not None
    ]
    return min(due)[-1] if due else None


class _Planner:
    def __init__(self, game: Game, club: Club, fixture: Fixture, opponent: Side) -> None:
        self.game, self.club, self.fixture = game, club, fixture
        self.rules, self.style = game.settings.match, style_of(game, club)
        self.squad = {player.number: player for player in club.players}
        first_named = club.number == fixture.home
        self.scout = Scout(opponent, self.rules, first_named=first_named, neutral=fixture.neutral)

    def best_side(self, favour: dict[int, float]) -> Lineup:
        """Take the formations that suit the roster best, and pick the best one for this match."""
        selector = Selector(self.club.players, self.rules, favour)
        legal = legal_formations(self.rules)
        shapes = [each for each in FORMATIONS if each in legal] or legal[: len(FORMATIONS)]
        elevens = [selector.fill(positions_in(formation)) for formation in shapes]
        elevens.sort(key=lambda e: -fsum([o.worth * POSITION_WEIGHTS[o.position] for o in e]))
        choices = []
        for eleven in elevens[:FORMATIONS_WEIGHED]:
            lineup = Lineup(starters=tuple(option.starter() for option in eleven))
            choices += [(prospect, lineup) for prospect in self._weigh(lineup)]
        prospect, lineup = max(choices, key=lambda choice: self._appeal(choice[0]))
        return replace(lineup, tactic=prospect.tactic, substitutes=selector.bench(lineup.starters))

    def with_aggression(self, lineup: Lineup) -> Lineup:
        """Make the best attackers aggressive, if they have enough EL and are not close to a ban."""
        needed = endurance_needed(self.rules, "a")
        step = self.game.settings.team.suspension_dps
        able = [
            player
            for starter in lineup.starters
            if starter.plays in ("WG", "FW") and (player := self.squad[starter.player])
            if player.endurance >= needed and player.dps + self.rules.yellow_points < 2 * step
            if not player.is_youth
        ]
        keen = {p.number for p in sorted(able, key=lambda player: -player.skill)[:AGGRESSORS]}
        starters = [replace(s, aggression="a") if s.player in keen else s for s in lineup.starters]
        return replace(lineup, starters=tuple(starters))

    def with_marking(self, lineup: Lineup) -> Lineup:
        """Make the weakest defender mark the opponent's best attacker, if that gains points."""
        threats = self.scout.theirs.lines["FW"] + self.scout.theirs.lines["WG"]
        defenders = [starter for starter in lineup.starters if starter.plays == "DF"]
        if not threats or not defenders:
            return lineup
        opponent = self.game.clubs[self.fixture.opponent(self.club.number)]
        numbers = {player.name: player.number for player in opponent.players}
        names = [role.name for role in sorted(threats, key=lambda role: -role.base)]
        marks = tuple(numbers[name] for name in names if name in numbers)[: self.rules.marks]
        marker = min(defenders, key=lambda starter: self.squad[starter.player].skill)
        starters = [replace(s, marks=marks) if s is marker else s for s in lineup.starters]
        marking = replace(lineup, starters=tuple(starters))
        [without], [marked] = (
            self.scout.weigh(self._side(each), [each.tactic]) for each in (lineup, marking)
        )
        return marking if marked.points > without.points + MARKING_GAIN else lineup

    def with_tactics(self, lineup: Lineup) -> Lineup:
        """Choose a starting tactic, and late tactics for when the side is behind or ahead."""
        prospects = self._weigh(lineup)
        start = max(prospects, key=self._appeal).tactic
        chase = max(prospects, key=lambda each: each.goals_for - each.goals_against / 4).tactic
        guard = min(prospects, key=lambda each: each.goals_against - each.goals_for / 4).tactic
        late = self.rules.minutes * 2 // 3
        changes = [
            TeamConditional(when=when, tactic=tactic)
            for when, tactic in (
                (f"T>={late} G=0", start),
                (f"T>={late} G<0", chase),
                (f"T>={late} G>0", guard),
            )
        ]
        wanted = () if start == chase == guard else tuple(changes[: self.rules.team_conditionals])
        return replace(lineup, tactic=start, team_conditionals=wanted)

    def substitutions(self, lineup: Lineup) -> tuple[Instruction, ...]:
        """Take tired players off before their EL runs out, and rest a star once the match is won.

        One substitution is kept for an injury.
        """
        bench = [self.squad[place.player] for place in lineup.substitutes]
        orders: list[Instruction] = []
        for starter in sorted(lineup.starters, key=lambda s: self.squad[s.player].endurance):
            if len(orders) >= min(self.rules.substitutions - 1, self.rules.player_conditionals):
                break
            player = self.squad[starter.player]
            lasts = minutes_left(player, self.rules, starter.aggression)
            relief = _relief(bench, starter.plays)
            if relief is None or lasts < 1:
                continue
            bench.remove(relief)
            won = f"T>={self.rules.minutes // 2} G>=3"
            when = f"T>={lasts}" if lasts < self.rules.minutes else won
            orders.append(
                Instruction(when=when, player=player.number, on=relief.number, plays=starter.plays)
            )
        return tuple(orders)

    def _appeal(self, prospect: Prospect) -> float:
        return prospect.points + leaning(self.style, prospect.goals_for, prospect.goals_against)

    def _side(self, lineup: Lineup) -> Side:
        return side_of(self.game, self.club, self.fixture, replace(lineup, substitutes=()))

    def _weigh(self, lineup: Lineup) -> list[Prospect]:
        return self.scout.weigh(self._side(lineup), list(TACTIC_NAMES))


def _relief(bench: list[Player], position: Position) -> Player | None:
    able = [player for player in bench if position in QUALIFIED[player.position]]
    return max(able, key=lambda player: player.endurance, default=None)


def with_relief(lineup: Lineup, club: Club, rules: MatchSettings) -> Lineup:
    """Replace each starter before his EL runs out, the most tired first, as far as possible."""
    lasts = {p.number: minutes_left(p, rules, "n") for p in club.players}
    tiring = [place for place in lineup.starters if 0 < lasts[place.player] < rules.minutes]
    if not tiring:
        return lineup
    tiring.sort(key=lambda place: lasts[place.player])
    selector = Selector([player for player in club.players if player.is_available], rules)
    used, orders, bench = {place.player for place in lineup.starters}, [], []
    for place in tiring[: min(rules.substitutions, rules.player_conditionals, rules.bench)]:
        minute = lasts[place.player]
        too_tired = {number for number in lasts if lasts[number] < rules.minutes - minute}
        if option := selector.best(place.plays, used | too_tired):
            used.add(option.player)
            bench.append(Substitute(player=option.player))
            when = f"T>={minute}"
            orders.append(
                Instruction(when=when, player=place.player, on=option.player, plays=place.plays)
            )
    substitutes = selector.bench(lineup.starters, bench)
    return replace(lineup, substitutes=substitutes, player_conditionals=tuple(orders))
