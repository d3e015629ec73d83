"""The chapters of the guide to The Manager, and the tables of its season and market."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from django.contrib.humanize.templatetags.humanize import ordinal

from engine.competitions.names import without_the
from engine.manager.match.checks import MAX_SKILL
from engine.manager.season.calendar import BALLOTS
from engine.manager.season.cups import FINISHES, MANAGER_CUP, ROUND_NAMES, cups
from engine.manager.season.divisions import DOWN, UP
from engine.manager.season.formats import cup_format
from engine.manager.season.standings import exchange_with
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.bosman import bosman_level
from engine.manager.team.gate import attendance, gate_receipts
from engine.manager.team.preseason_choices import rivals_wanted
from engine.season.calendar import ScheduledCompetition
from engine.season.fixtures import MAX_MEETING_TWICE
from web.common.guide_tables import Table, calendar_table, divisions_table, money, shares
from web.manager.guide.match import match_tables
from web.manager.guide.squad import squad_tables

CHAPTERS = {
    "start": "Start in five minutes",
    "roster": "Your roster",
    "skill": "Gaining and losing skill",
    "endurance": "Endurance and injuries",
    "lineup": "Sending a line-up",
    "tactics": "Tactics",
    "match": "How a match is played",
    "discipline": "Cards and referees",
    "team": "Morale, rivals and bonuses",
    "money": "Money",
    "market": "Auctions and trades",
    "preseason": "Preseason and friendlies",
    "season": "The season",
    "awards": "Awards and ratings",
    "absence": "If you send no orders",
}


def context(state: Game) -> dict[str, object]:
    settings = state.settings
    morale, referees = settings.team.starting_morale, settings.season.referees
    crowd = attendance(morale, morale, settings.team, neutral=False)
    weights = referees.discipline_weights
    once = [each.name for each in state.divisions if len(each.groups[""]) > MAX_MEETING_TWICE]
    return {
        "plan": state.plan,
        "cups": _cup_names(state),
        "meeting_once": once,
        "meeting_twice": len(once) < len(state.divisions),
        "last_age": settings.season.last_age,
        "most_skill": MAX_SKILL,
        "rivals": rivals_wanted(state),
        "ballots": [ballot.title for ballot in BALLOTS],
        "example_crowd": crowd,
        "example_gate": gate_receipts(crowd, settings.team),
        "shots_a_match": round(settings.match.shot_chance * settings.match.minutes, 2),
        "referee_mix": [
            f"{share} {kind}" for kind, share in zip(weights, shares(weights.values()), strict=True)
        ],
        "tables": {
            **match_tables(settings),
            **squad_tables(settings),
            **_lots(settings),
            **_rewards(settings, _cup_names(state)),
            "calendar": calendar_table(state, _events(state)),
            "divisions": divisions_table(state, partial(_moves, state)),
            "cups": _cups(state),
            "bosman": _bosman(state),
        },
    }


def _lots(settings: Settings) -> dict[str, Table]:
    market = settings.market
    positions, weights = zip(*market.lot_positions, strict=True)
    return {
        "lot_positions": Table(
            "A lot’s position",
            ("Position", "Chance"),
            zip(positions, shares(weights), strict=True),
            ours=True,
        ),
        "lot_skills": Table(
            "A lot’s skill, by age",
            ("Age", "Lowest SL", "Highest SL"),
            ((age, *span) for age, span in enumerate(market.lot_skills, 1)),
            ours=True,
        ),
    }


def _cup_names(state: Game) -> dict[str, str]:
    """Every league's cup has the same rules, so one name stands for them all."""
    names = (without_the(state.name_of(cup.key, "League Cup")) for cup in cups(state) if cup.league)
    return {
        "league_cup": " or ".join(dict.fromkeys(names)),
        "manager_cup": without_the(state.name_of(MANAGER_CUP, "Manager Cup")),
    }


def _rewards(settings: Settings, names: dict[str, str]) -> dict[str, Table]:
    season = settings.season
    tables = {
        key: Table(
            f"{names[key]} rewards",
            ("Finish", "CPs", "Morale bonus"),
            (
                (finish.capitalize(), *reward)
                for finish, reward in zip(
                    FINISHES, zip_longest(cup.cps, cup.morale_bonus), strict=False
                )
            ),
        )
        for key, cup in (("manager_cup", season.manager_cup), ("league_cup", season.league_cup))
    }
    places = ((ordinal(n), bonus) for n, bonus in enumerate(season.league_morale_bonus, 1))
    bonuses = settings.team.mvp_bonuses
    mvp = (
        (f"{ordinal(n)}{' and later' * (n == len(bonuses))}", cps or None, money(cash))
        for n, (cps, cash) in enumerate(bonuses, 1)
    )
    return tables | {
        "league_rewards": Table("Rewards in each division", ("Place", "Morale bonus"), places),
        "mvp": Table("MVP bonuses in one season", ("Bonus", "CPs", "Cash"), mvp),
    }


def _bosman(state: Game) -> Table:
    sizes = sorted({len(division.groups[""]) for division in state.divisions})
    head = ["SL"] if len(sizes) == 1 else [f"SL with {size} clubs" for size in sizes]
    rows = (
        (
            ordinal(place),
            *(bosman_level(place, n, state.settings.team) if place <= n else None for n in sizes),
        )
        for place in range(1, sizes[-1] + 1)
    )
    return Table("The Bosman pick, by last season’s place", ("Place", *head), rows)


def _moves(state: Game, division: ScheduledCompetition) -> Iterator[str | None]:
    for step in (UP, DOWN):
        moves = exchange_with(state, division, step)
        yield f"{moves.automatic}{' + play-off' * moves.play_offs}" if moves else None


def _cups(state: Game) -> Table:
    rows: list[tuple[str, int, int | None, int | None]] = []
    for cup in cups(state):
        clubs = sum(cup.league in (None, club.league) for club in state.clubs.values())
        shape = cup_format(clubs, state.settings.season)
        if cup.groups:  # A cup that moved in may have groups of its own, or none.
            shape = replace(shape, clubs=sum(map(len, cup.groups.values())), groups=len(cup.groups))
        elif cup.key in state.still_in:
            rows.append((cup.name, clubs, None, None))
            continue
        rows.append((cup.name, shape.clubs, shape.groups, shape.qualifiers))
    return Table("The cups", ("Cup", "Clubs", "Groups", "Go through"), rows)


def _events(state: Game) -> Iterator[tuple[int, str]]:
    plan, names = state.plan, _cup_names(state)
    yield from _numbered(plan.league_rounds, "League: round")
    yield from _numbered(plan.league_cup_groups, f"{names['league_cup']}: group match")
    yield from _knockouts(plan.league_cup_knockouts, names["league_cup"])
    yield from _numbered(plan.manager_cup_groups, f"{names['manager_cup']}: group match")
    if plan.play_offs is not None:
        yield plan.play_offs, "Play-offs"
    yield from _knockouts(plan.manager_cup_knockouts, names["manager_cup"])
    for session in plan.auctions:
        yield session, "Auction"
    yield plan.trades_close, "First session with no trading"
    for each in state.calendar:
        if each.kind in ("preseason", "awards"):
            yield each.number, each.name


def _numbered(sessions: Sequence[int], name: str) -> Iterator[tuple[int, str]]:
    return ((session, f"{name} {count}") for count, session in enumerate(sessions, 1))


def _knockouts(sessions: Sequence[int], cup: str) -> Iterator[tuple[int, str]]:
    for played, session in enumerate(sessions):
        clubs = 2 ** (len(sessions) - played)
        yield session, f"{cup}: {ROUND_NAMES.get(clubs, f'Last {clubs}').lower()}"
