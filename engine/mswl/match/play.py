"""Plays a match in the rulebook's order. Real matches and the odds both use this code."""

from dataclasses import dataclass
from typing import assert_never

from engine.dice import Dice
from engine.match.reports import End
from engine.match.shootout import Shootout, shootout
from engine.mswl.match import chances
from engine.mswl.match.areas import OUTFIELD, Area, Attacks, Totals
from engine.mswl.match.attacking import attacks
from engine.mswl.match.lineup import Lineup, Players
from engine.mswl.match.own_goals import roll_own_goals
from engine.mswl.match.sheet import Match

NOBODY: Players = frozenset()


class Period:
    """What one side did in normal time or in extra time."""

    totals: Totals  # After cards and injuries.
    attacks: Attacks

    def __init__(self, lineup: Lineup, before: "Period | None") -> None:
        self.lineup = lineup
        # Halvings, dismissals and goals carry over into extra time.
        self.carried: Players = before.halved if before else NOBODY
        self.halved: Players = self.carried
        self.already_off: list[int] = before.sent_off if before else []
        self.score: int = before.score if before else 0
        self.booked: list[int] = []
        self.sent_off: list[int] = []
        self.injuries: list[tuple[int, int]] = []  # The player and the fitness that he loses.
        self.penalties: list[tuple[int, bool]] = []  # The taker and whether he scored.
        self.scorers: list[int] = []  # From open play.
        self.own_goals_for: list[int] = []  # The opponent who scored each own goal for this side.
        self.stopped = self.off_target = self.saved = 0

    @property
    def on_target(self) -> int:
        return self.saved + len(self.scorers)

    @property
    def shots(self) -> int:
        return self.off_target + self.on_target

    def attack_areas(self) -> list[Area]:
        """The area of each attack."""
        df, mf, fw = OUTFIELD
        return [df] * self.attacks.Df + [mf] * self.attacks.Mf + [fw] * self.attacks.Fw


@dataclass(slots=True)
class Played:
    # Normal time, then any extra time.
    home: list[Period]
    away: list[Period]
    shootout: Shootout | None


class Tie:
    """A match that is ready to be played any number of times."""

    def __init__(self, match: Match) -> None:
        match match.decider:
            case "none":
                self.has_extra_time, self.has_shootout = False, False
            case "shootout":
                self.has_extra_time, self.has_shootout = False, True
            case "extra-time":
                self.has_extra_time, self.has_shootout = True, True
            case _:
                assert_never(match.decider)
        self.own_goal_chance, self.home_lead = match.own_goal_chance, match.home_lead
        self.normal_time = _lineups(match, extra_time=False)
        self.extra_time = _lineups(match, extra_time=True)

    def play(self, dice: Dice) -> Played:
        home, away = Period(self.normal_time[0], None), Period(self.normal_time[1], None)
        play_period(home, away, dice, self.own_goal_chance)
        played = Played([home], [away], None)
        if home.score + self.home_lead == away.score and self.has_extra_time:
            home, away = Period(self.extra_time[0], home), Period(self.extra_time[1], away)
            play_period(home, away, dice, self.own_goal_chance)
            played.home.append(home)
            played.away.append(away)
        if home.score + self.home_lead == away.score and self.has_shootout:
            played.shootout = penalty_shootout(home, away, dice)
        return played


def _lineups(match: Match, *, extra_time: bool) -> tuple[Lineup, Lineup]:
    return (
        Lineup(match.home, match.away, match.settings, extra_time=extra_time),
        Lineup(match.away, match.home, match.settings, extra_time=extra_time),
    )


def play_period(home: Period, away: Period, dice: Dice, own_goal_chance: float = 0) -> None:
    for side in (home, away):
        cards(side, dice)
        injuries(side, dice)
        side.totals = side.lineup.totals(side.carried, side.halved)
    for side, opponents in ((home, away), (away, home)):
        penalties(side, opponents, dice)
        side.attacks = attacks_between(side.lineup, side.totals, opponents.lineup, opponents.totals)
        shots(side, opponents, dice)
        side.own_goals_for = roll_own_goals(
            opponents.lineup.side, sum(side.attacks), own_goal_chance, dice
        )
        side.score += len(side.own_goals_for)


def cards(side: Period, dice: Dice) -> None:
    """The two rolls are separate, so a player can be both booked and sent off."""
    roll, already_off = dice.random, side.already_off
    for player, booking, sending_off in side.lineup.card_chances:
        if roll() < booking and player not in already_off:
            side.booked.append(player)
        if roll() < sending_off and player not in already_off:
            side.sent_off.append(player)
            side.halved |= {player}


def injuries(side: Period, dice: Dice) -> None:
    roll, lineup = dice.random, side.lineup
    for player, chance in lineup.injury_chances:
        if roll() < chance:
            severity = dice.between(1, 100)
            loss = chances.fitness_loss(severity, lineup.settings, physio=lineup.side.physio)
            if loss is not None:
                side.injuries.append((player, loss))
                side.halved |= {player}


def penalties(side: Period, opponents: Period, dice: Dice) -> None:
    """Roll and take the penalties that the opponents concede to `side`."""
    for chance in side.lineup.penalty_chances:
        if dice.random() < chance:
            taker = dice.pick(side.lineup.penalty_takers(side.halved))
            scored = penalty_kick(taker, side, opponents, dice)
            side.penalties.append((taker, scored))
            side.score += scored


def penalty_kick(taker: int, side: Period, opponents: Period, dice: Dice) -> bool:
    skill = side.lineup.skills(side.halved)[taker]
    keeper_skill = opponents.lineup.keeper_skill(opponents.halved)
    return dice.random() < chances.penalty_scoring_chance(skill, keeper_skill, side.lineup.settings)


def attacks_between(lineup: Lineup, totals: Totals, opponents: Lineup, opposing: Totals) -> Attacks:
    return attacks(
        totals,
        opposing,
        lineup.settings,
        play_for_draw=lineup.side.play_for_draw,
        against_trap=opponents.side.offside_trap,
        extra_time=lineup.extra_time,
    )


def shots(side: Period, opponents: Period, dice: Dice) -> None:
    """Play each attack against the sweeper, the off-target roll and the keeper.

    An attack's area doesn't affect those rolls. So the area is drawn only for a goal, from the
    attacks that have not yet scored. That is the same as taking all the attacks in random order.
    """
    roll, settings = dice.random, side.lineup.settings
    areas = side.attack_areas()
    stop = chances.sweeper_chance(opponents.totals.Sw, settings)
    off_target = chances.off_target_chance(side.score, settings)
    empty_goal = opponents.lineup.keeper is None
    save = 0 if empty_goal else chances.save_chance(opponents.totals.Gk, settings)
    for _ in range(len(areas)):
        if stop and roll() < stop:
            side.stopped += 1
        elif roll() < off_target:
            side.off_target += 1
        elif roll() < save:
            side.saved += 1
        else:
            area = areas.pop(int(roll() * len(areas)))
            side.scorers.append(shooter(side, area, dice))
            side.score += 1
            off_target = chances.off_target_chance(side.score, settings)


def shooter(side: Period, area: Area, dice: Dice) -> int:
    """Pick a player in the attack's area, with chances in proportion to match skill."""
    players, skills = side.lineup.in_area[area], side.lineup.skills(side.halved)
    weights = [skills[player] for player in players]
    return dice.weighted(players, weights) if any(weights) else dice.pick(players)


def penalty_shootout(home: Period, away: Period, dice: Dice) -> Shootout:
    home_order = home.lineup.kicking_order(home.halved)
    away_order = away.lineup.kicking_order(away.halved)
    if not home_order or not away_order:
        # A side with nobody to kick loses without a shootout. If both have nobody, a coin decides.
        home_wins = bool(home_order) or (not away_order and dice.chance(0.5))
        return Shootout(int(home_wins), int(not home_wins), [])

    def scores(end: End, turn: int) -> bool:
        if end == "home":
            return penalty_kick(home_order[turn % len(home_order)], home, away, dice)
        return penalty_kick(away_order[turn % len(away_order)], away, home, dice)

    return shootout(scores, home.lineup.settings.shootout_kicks)
