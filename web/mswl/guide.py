"""The chapters and tables of the guide to MSWL United."""

from collections.abc import Iterator
from functools import partial

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import pluralize

from engine.mswl.clubs import APP, Player, age_label
from engine.mswl.market.sales import value
from engine.mswl.match import AREAS, MatchSettings, Totals, attacks
from engine.mswl.season.calendar import (
    CUP_NAMES,
    LAST_REGULAR,
    PARR_CUP,
    PARR_GROUP_SESSIONS,
    cup_name,
    league_sessions,
)
from engine.mswl.season.cups import planned_rounds, shield_feeders
from engine.mswl.season.divisions import zone
from engine.mswl.season.parr_groups import groups_of
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.staff import Role
from engine.season.calendar import ScheduledCompetition
from engine.season.fixtures import MAX_MEETING_TWICE, division_rounds
from web.common.guide_tables import (
    Table,
    calendar_table,
    divisions_table,
    figure,
    money,
    shares,
    signed,
)
from web.mswl.abbreviations import ABBREVIATIONS as ABBREVIATIONS

CHAPTERS = {
    "start": "Start in five minutes",
    "squad": "Your squad",
    "selection": "Picking a side",
    "match": "How a match is played",
    "discipline": "Cards and injuries",
    "coaching": "Coaching",
    "youth": "Youths",
    "staff": "Backroom boys",
    "market": "Buying and selling",
    "money": "Money",
    "season": "The season",
    "absence": "If you send no orders",
    "optional": "Optional rules",
}
TYPE_NAMES = {
    "Gk": "Goalkeeper (Gk)",
    "Sw": "Sweeper (Sw)",
    "Df": "Defender (Df)",
    "Mf": "Midfielder (Mf)",
    "Fw": "Forward (Fw)",
}


def role_effects(settings: Settings) -> dict[Role, str]:
    match, staff = settings.match, settings.staff
    effects: dict[Role, str] = {
        "Coach": f"Takes {staff.coach_discount} CP off the price of every skill level coached.",
        "Groundsman": f"Raises your home levels from {match.home_levels} to "
        f"{match.groundsman_levels}.",
        "Physio": f"Every injury costs {match.physio_relief} less fitness, and the mildest "
        "don’t happen at all.",
        "Youth Coach": "Trains one youth a session, which counts as a match. You can use "
        f"{staff.effective_youth_coaches}.",
    }
    if settings.optional.marketing_manager:
        percent = settings.optional.marketing_percent
        effects["Marketing Manager"] = f"Adds {percent}% to your session income. Only one counts."
    return effects


def context(state: Game) -> dict[str, object]:
    settings = state.settings
    veteran = Player(number=0, name="", position="Mf", age=3, skill=10)
    return {
        "roles": role_effects(settings),
        "decline_age": age_label(settings.squad.decline_age),
        "conversion_age": age_label(settings.staff.conversion_age),
        "last_staff_age": age_label(settings.staff.last_age),
        "staff_values": [
            f"{worth}k at age {age_label(age)}"
            for age, worth in enumerate(settings.market.staff_values, 1)
        ],
        "last_regular": LAST_REGULAR,
        "cups": {cup.replace("-", "_"): cup_name(state, cup) for cup in CUP_NAMES},
        "shield_feeders": shield_feeders(state),
        "parr_groups": len(groups_of(state)),
        "meeting_once": any(len(each.groups[""]) > MAX_MEETING_TWICE for each in state.divisions),
        "most_meeting_twice": MAX_MEETING_TWICE,
        "moved_in_at": max((plan.since for plan in state.cup_plans.values()), default=0),
        "non_league": [club.name for club in state.clubs.values() if club.seat == "non-league"],
        "example_value": value(veteran, settings),
        "tables": {
            "positions": _out_of_position(settings.match),
            "example": _example(settings.match),
            "hardness": _hardness(settings.match),
            "injuries": _injuries(settings.match),
            "aging": _aging(settings),
            "calendar": calendar_table(state, _events(state)),
            "divisions": divisions_table(state, partial(_moves, state)),
            **_lots(settings),
            **_money(state),
        },
    }


def _out_of_position(match: MatchSettings) -> Table:
    def cell(change: int | None) -> str:
        return "level 0" if change is None else signed(change) if change else "✓"

    rows = ((kind, *(cell(match.out_of_position[kind].get(a)) for a in AREAS)) for kind in AREAS)
    return Table("Change of level, by the area he plays in", ("Type", *AREAS), rows)


def _example(match: MatchSettings) -> Table:
    ours, theirs = Totals(10, None, 38, 30, 40), Totals(10, 9, 33, 37, 22)
    areas = ("defence", "midfield", "forwards")
    made = zip(areas, attacks(ours, theirs, match), attacks(theirs, ours, match), strict=True)
    rows = [
        *zip(map(str.title, areas), ours[2:], theirs[2:], strict=True),
        *((f"Attacks from {area}", *counts) for area, *counts in made),
    ]
    return Table("An example", ("Area", "No sweeper", "Sweeper"), rows)


def _hardness(match: MatchSettings) -> Table:
    rows = []
    for level in range(match.max_hardness + 1):
        cards = match.card_base + match.card_per_hardness * level
        injury = match.injury_base + match.injury_per_own_hardness * level
        penalties = match.penalty_per_hardness * level or match.penalty_without_hardness
        chances = (cards * match.booking_factor, cards * match.sending_off_factor, injury)
        rows.append((level, *(f"{figure(chance)}%" for chance in chances), penalties / 100))
    head = ("H", "Booked", "Sent off", "Injured", "Penalties")
    return Table("The price of hardness", head, rows)


def _injuries(match: MatchSettings) -> Table:
    tops = [top for top, _ in match.injury_table]
    rows = (
        (f"{top - below}%", -loss, -max(0, loss - match.physio_relief) if loss else "no injury")
        for below, (top, loss) in zip([0, *tops], match.injury_table, strict=False)
    )
    return Table("How bad an injury is", ("Chance", "Fitness", "With a Physio"), rows)


def _aging(settings: Settings) -> Table:
    ages = range(1, 8)
    losses = (-age if age >= settings.squad.decline_age else 0 for age in ages)
    return Table(
        "Skill lost on reaching each age", ("Age", *map(age_label, ages)), [("SL", *losses)]
    )


def _lots(settings: Settings) -> dict[str, Table]:
    market = settings.market
    types, weights = zip(*market.lot_types, strict=True)
    steps = range(len(market.lot_skill_steps))
    ages = zip(shares(market.lot_ages), market.lot_lowest_skills, strict=True)
    return {
        "lot_types": Table("A lot’s type", ("Type", *types), [("Chance", *shares(weights))]),
        "lot_skills": Table(
            "A lot’s age, and then its skill",
            ("Age", "Chance", *shares(market.lot_skill_steps)),
            (
                (age_label(age), chance, *(lowest + step for step in steps))
                for age, (chance, lowest) in enumerate(ages, APP)
            ),
        ),
    }


def _money(state: Game) -> dict[str, Table]:
    pay, count = state.settings.money, len(state.divisions)
    places = range(max(map(len, pay.league_prizes[:count])))
    cups = (pay.fa_cup_prizes, pay.fa_shield_prizes, pay.alan_parr_cup_prizes, pay.youth_cup_prizes)
    return {
        "league_money": Table(
            "League income and prizes",
            ("Division", "A session", *(ordinal(place + 1) for place in places)),
            (
                (division.name, money(income), *(money(sum(prizes[p : p + 1])) for p in places))
                for division, income, prizes in zip(
                    state.divisions, pay.session_income, pay.league_prizes, strict=False
                )
            ),
        ),
        "cup_money": Table(
            "Cup prizes",
            ("Cup", "Winner", "Runner-up", "Semi-final"),
            (
                (cup_name(state, cup), *map(money, prizes))
                for cup, prizes in zip(CUP_NAMES, cups, strict=True)
            ),
        ),
        "tax": Table(
            "Tax",
            ("Balance from", "Rate"),
            ((f"{floor:,}k", f"{rate}%") for floor, rate in sorted(pay.tax_bands)),
        ),
    }


def _moves(state: Game, division: ScheduledCompetition) -> list[int | None]:
    zones = [zone(state, division, place) for place, _ in enumerate(division.groups[""], 1)]
    return [zones.count("promotion") or None, zones.count("relegation") or None]


def _league_rounds(state: Game) -> Iterator[tuple[int, str]]:
    by_length: dict[int, list[str]] = {}
    for division in state.divisions:
        by_length.setdefault(len(division_rounds(division.groups[""])), []).append(division.name)
    for length, names in by_length.items():
        league = "League" if len(by_length) == 1 else ", ".join(names)
        sessions = league_sessions(length)
        for session in dict.fromkeys(sessions):
            rounds = [str(n) for n, played_in in enumerate(sessions, 1) if played_in == session]
            yield session, f"{league}: round{pluralize(rounds)} {', '.join(rounds)}"


def _events(state: Game) -> Iterator[tuple[int, str]]:
    yield from _league_rounds(state)
    for cup in CUP_NAMES:
        name = cup_name(state, cup)
        if cup == PARR_CUP and cup not in state.cup_plans:
            for match, session in enumerate(PARR_GROUP_SESSIONS, 1):
                yield session, f"{name}: group match {match}"
        for session, stage in planned_rounds(state, cup):
            yield session, f"{name}: {stage.lower()}"
    dates = state.settings.calendar
    for each in state.calendar:
        if each.kind != "regular":
            yield each.number, each.name
        elif each.number <= dates.last_auction_session:
            yield each.number, "Auction"
        if each.number == dates.transfer_deadline_session:
            yield each.number, "Transfer deadline"
        if each.number == dates.tax_session:
            yield each.number, "Tax"
