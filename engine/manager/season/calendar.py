"""The calendar. Divisions of twelve give 22 sessions, and other sizes keep the same order.

The order is: League Cup groups, League Cup knockouts, double league sessions, Manager Cup groups,
Manager Cup knockouts, the play-offs and the final. League rounds are played alongside the cups
until the play-offs.
"""

from collections.abc import Sequence
from itertools import pairwise

from engine.manager.season.formats import cup_format, exchange, league_rounds
from engine.manager.season.leagues import Pyramids
from engine.manager.season.records import Plan
from engine.manager.season.settings import SeasonSettings
from engine.season.calendar import Ballot, ScheduledSession

# The most matches for a club in one session: two in the league, and one in each cup.
MAX_LEAGUE_MATCHES, MAX_MATCHES = 2, 4

BEST_CONTRIBUTOR = Ballot(key="contributor", title="Best Contributor")
BALLOTS = (
    Ballot(key="team", title="Team of the Season", gm_may_choose=True),
    Ballot(key="coach", title="Coach of the Season", gm_may_choose=True),
    Ballot(key="journalism", title="Journalism Award", gm_may_choose=True),
    Ballot(key="kit", title="Kit of the Season", gm_may_choose=True, judges_kits=True),
    BEST_CONTRIBUTOR,
)


def spread(count: int, slots: Sequence[int]) -> tuple[int, ...]:
    """Pick `count` evenly spaced slots, including the first and the last."""
    return tuple(slots[index * (len(slots) - 1) // (count - 1)] for index in range(count))


def plan_season(leagues: Pyramids, rules: SeasonSettings) -> Plan:
    sizes = [[len(division) for division in divisions] for divisions in leagues.values()]
    rounds = max(league_rounds(size) for league in sizes for size in league)
    league_cups = [cup_format(sum(league), rules) for league in sizes]
    manager_cup = cup_format(sum(map(sum, sizes)), rules)
    first_groups = max(cup.group_rounds for cup in league_cups)
    first_ties = max(cup.knockout_rounds for cup in league_cups)
    second_ties = min(manager_cup.knockout_rounds - 1, rules.knockout_sessions)

    # Some league rounds have no cup round beside them. They first make the double sessions, and
    # then lengthen the knockout phases. The rest are played one a session between the
    # cups.
    spare = max(0, rounds - first_groups - first_ties - manager_cup.group_rounds - second_ties)
    doubles = min(rules.double_sessions, spare // 2)
    spare -= 2 * doubles
    first_wait = min(spare, max(0, rules.knockout_sessions - first_ties))
    second_wait = min(spare - first_wait, rules.knockout_sessions - second_ties)
    singles = spare - first_wait - second_wait

    league_cup_final = first_groups + first_wait + first_ties
    interval_end = league_cup_final + doubles + singles
    groups_end = interval_end + manager_cup.group_rounds
    league_end = groups_end + second_wait + second_ties
    slots = sorted([*_after(0, league_end), *_after(league_cup_final, doubles)])

    has_play_offs = any(
        exchange(upper, lower, rules).play_offs
        for league in sizes
        for upper, lower in pairwise(league)
    )
    # A bracket of 64 clubs or more continues after the league's last session.
    before_final = _after(league_end - second_ties, manager_cup.knockout_rounds - 1)
    final = max((league_end + has_play_offs, *before_final)) + 1
    return Plan(
        league_rounds=spread(rounds, slots),
        league_cup_groups=_after(0, first_groups),
        league_cup_knockouts=_after(league_cup_final - first_ties, first_ties),
        manager_cup_groups=_after(interval_end, manager_cup.group_rounds),
        manager_cup_knockouts=(*before_final, final),
        play_offs=league_end + 1 if has_play_offs else None,
        auctions=tuple(sorted({rules.first_auction, league_cup_final, groups_end})),
        trades_close=min(groups_end + rules.trading_sessions_after_last_auction + 1, final),
    )


def sessions(season: int, plan: Plan) -> list[ScheduledSession]:
    notes = {plan.play_offs: ": play-offs", plan.final: ": the Manager Cup final"}
    return [
        ScheduledSession(season=season, number=0, kind="preseason", name="Preseason"),
        *(
            ScheduledSession(
                season=season,
                number=number,
                kind="play-off" if number == plan.play_offs else "regular",
                name=f"Session {number}{notes.get(number, '')}",
            )
            for number in _after(0, plan.final)
        ),
        ScheduledSession(
            season=season, number=plan.final + 1, kind="awards", name="Awards", ballots=BALLOTS
        ),
    ]


def _after(session: int, count: int) -> tuple[int, ...]:
    return tuple(range(session + 1, session + count + 1))
