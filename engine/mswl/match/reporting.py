"""Plays a real match, and writes its report."""

from engine.dice import Dice
from engine.match.reports import End, Incident
from engine.mswl.match.checks import check_match
from engine.mswl.match.commentary import commentary
from engine.mswl.match.levels import level
from engine.mswl.match.play import Period, Tie
from engine.mswl.match.report import Appearance, PeriodReport, Report, SideReport
from engine.mswl.match.sheet import Levels, Match
from engine.problems import refuse_errors


def play_match(match: Match, seed: int) -> Report:
    """Play a match. The commentary has separate dice, so new phrases never change a result."""
    refuse_errors(check_match(match))
    played = Tie(match).play(Dice(seed, "match"))
    incidents = commentary(played, Dice(seed, "commentary"), rivals=match.rivals)
    home = _side_report(played.home, played.away, _minutes("home", incidents, played.home))
    away = _side_report(played.away, played.home, _minutes("away", incidents, played.away))
    if played.shootout:
        home.shootout, away.shootout = played.shootout.home, played.shootout.away
    return Report(home=home, away=away, incidents=incidents, extra_time=len(played.home) > 1)


def _minutes(end: End, incidents: list[Incident], periods: list[Period]) -> list[int]:
    """How long each player was on the pitch."""
    off = {i.player: i.minute for i in incidents if i.kind == "red" and i.side == end}
    final_whistle = incidents[-1].minute
    return [off.get(player.name, final_whistle) for player in periods[0].lineup.side.players]


def _side_report(periods: list[Period], opponents: list[Period], minutes: list[int]) -> SideReport:
    side = periods[0].lineup.side
    return SideReport(
        name=side.name,
        goals=periods[-1].score,
        shots=sum(period.shots for period in periods),
        on_target=sum(period.on_target for period in periods),
        stopped=sum(period.stopped for period in periods),
        penalties=sum(len(period.penalties) for period in periods),
        yellow=sum(len(period.booked) for period in periods),
        red=sum(len(period.sent_off) for period in periods),
        injuries=sum(len(period.injuries) for period in periods),
        appearances=[_appearance(n, periods, opponents, on) for n, on in enumerate(minutes)],
        normal_time=_period_report(periods[0]),
        extra_time=_period_report(periods[1]) if len(periods) > 1 else None,
        home_levels=_used(side.home_levels),
        gpp=_used(side.gpp),
        hardness=_used(side.hardness),
        draw_levels=_used(side.draw_levels),
        play_for_draw=side.play_for_draw,
        offside_trap=side.offside_trap,
    )


def _used(levels: Levels) -> Levels:
    return {area: placed for area, placed in levels.items() if placed}


def _goals_by(period: Period) -> list[int]:
    """The scorer of each goal, penalties included."""
    return period.scorers + [taker for taker, scored in period.penalties if scored]


def _period_report(period: Period) -> PeriodReport:
    return PeriodReport(
        uncut=period.lineup.uncut(period.carried),
        kickoff=period.lineup.totals(period.carried, period.carried),
        final=period.totals,
        attacks=period.attacks,
        goals=len(_goals_by(period)) + len(period.own_goals_for),
    )


def _appearance(n: int, periods: list[Period], opponents: list[Period], minutes: int) -> Appearance:
    lineup = periods[0].lineup
    player, in_goal = lineup.side.players[n], n == lineup.keeper
    losses = [loss for period in periods for injured, loss in period.injuries if injured == n]
    return Appearance(
        name=player.name,
        position=player.plays,
        type=player.type,
        age=player.age,
        skill=player.skill,
        fitness=player.fitness,
        level=level(player, lineup.settings),
        minutes=minutes,
        goals=sum(_goals_by(period).count(n) for period in periods),
        saves=sum(period.saved for period in opponents) if in_goal else 0,
        conceded=opponents[-1].score if in_goal else 0,
        yellow=sum(n in period.booked for period in periods),
        red=sum(n in period.sent_off for period in periods),
        injured=bool(losses),
        fitness_loss=max(losses, default=0),
    )
