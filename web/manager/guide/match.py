"""The Manager's tables about a match: positions, aggression, tactics, shots and ratings."""

from collections.abc import Callable
from dataclasses import asdict

from engine.manager.match import MatchSettings
from engine.manager.match.terms import (
    AGGRESSION_NAMES,
    POSITIONS,
    ROSTER_POSITIONS,
    TACTIC_NAMES,
    Aggression,
)
from engine.manager.settings import Settings
from engine.manager.team.costs import home_bonus_costs
from web.common.guide_tables import Table, figure, signed

RATING_EVENTS = {
    "goal": "Scores in open play",
    "penalty_goal": "Scores a penalty",
    "defender_goal": "…and it is from SW or DF, in open play",
    "opening_goal": "…and it opens the scoring",
    "equaliser": "…and it equalises",
    "winning_goal": "…and it proves the winner",
    "late_goal": "…and it comes late",
    "substitute_goal": "…and he is a substitute",
    "brace": "…and it is his second",
    "hat_trick": "…and it is his third",
    "assist": "Makes a goal",
    "chance_created": "Makes a chance that is not taken",
    "shot_on_target": "Has a shot saved",
    "shot_off_target": "Shoots wide",
    "offside": "Is caught offside",
    "penalty_won": "Wins a penalty",
    "penalty_missed": "Puts a penalty wide",
    "penalty_stopped": "Has a penalty saved",
    "penalty_conceded": "Gives away a penalty",
    "save": "Makes a save",
    "great_save": "…and it is a great one",
    "penalty_save": "Saves a penalty",
    "goal_conceded": "Lets in a goal",
    "penalty_goal_conceded": "Lets in a penalty",
    "defence_breached": "Is at SW or DF when a goal goes in",
    "beaten_for_goal": "Is the man beaten for a goal",
    "key_tackle": "Makes a key tackle",
    "dispossessed": "Loses the ball to one",
    "offside_won": "Catches an attacker offside",
    "shot_hurried": "Hurries a shot wide",
    "marked_man_scored": "The man he marks scores",
    "marked_man_kept_quiet": "The man he marks never scores*",
    "keeper_clean_sheet": "Clean sheet at GK*",
    "defender_clean_sheet": "Clean sheet at SW or DF*",
    "midfielder_clean_sheet": "Clean sheet at MF*",
    "forward_without_a_shot": "Has no shot at FW*",
    "yellow": "Is booked",
    "second_yellow": "Is booked again",
    "red": "Gets a straight red",
    "exhausted": "Runs out of EL",
    "emergency_keeper": "Takes over in goal from outfield",
    "win": "His side wins*",
    "big_win": "…by a wide margin*",
    "defeat": "His side loses*",
    "heavy_defeat": "…by a wide margin*",
}


def match_tables(settings: Settings) -> dict[str, Table]:
    match = settings.match
    costs, outfield = home_bonus_costs(settings), POSITIONS[1:]
    leads = [(n, kept) for n, kept in enumerate(match.shot_chance_by_lead) if kept != 100]
    points = asdict(match.rating_points)
    return {
        **_formulas(match),
        **_aggression(match),
        "positions": Table(
            "Percentage of SL kept in each position",
            ("Player", *POSITIONS, "Shot"),
            (
                (kind, *(match.out_of_position[kind][p] for p in POSITIONS), match.shooting[kind])
                for kind in ROSTER_POSITIONS
            ),
        ),
        "balance": Table(
            "A balanced side",
            ("Players at", "Fewest", "Most"),
            (
                (" and ".join(r.positions), r.least, r.most if r.most < match.starters else None)
                for r in match.balance
            ),
        ),
        "home_bonus": Table(
            "The home bonus",
            ("Bonus", *costs),
            [("Cost", *(f"{cost}k" if cost else "Free" for cost in costs.values()))],
        ),
        "counterattack": Table(
            "Counterattack’s OFF, by the other side’s tactic",
            ("Against", "OFF"),
            ((name, f"{signed(match.counterattack[t])}%") for t, name in TACTIC_NAMES.items()),
        ),
        "leads": Table(
            "Percentage of the shot chance kept when well ahead",
            ("Lead", *(n for n, _ in leads)),
            [("Kept", *(kept for _, kept in leads))],
        ),
        "shots": Table(
            "Percentages for a shot, by where the shooter is playing",
            ("Shooter", *outfield),
            (
                (label, *(row[position] for position in outfield))
                for label, row in (
                    ("Offside, against no SW", match.offside),
                    ("Offside, against a SW", match.offside_against_sweeper),
                    ("Base accuracy", match.on_target),
                )
            ),
        ),
        "referees": Table(
            "A referee’s effect on cards and penalties",
            ("Kind", "From", "To"),
            (
                (kind.capitalize(), *(f"{signed(end)}%" for end in span))
                for kind, span in settings.season.referees.discipline_ranges.items()
            ),
        ),
        "ratings": Table(
            "What changes a rating",
            ("Event", "Points"),
            ((RATING_EVENTS[event], signed(worth)) for event, worth in points.items()),
            ours=True,
        ),
    }


def _formulas(match: MatchSettings) -> dict[str, Table]:
    rows = {name: asdict(match.formulas[tactic]) for tactic, name in TACTIC_NAMES.items()}
    tables = {}
    for total in ("gp", "def", "off"):
        columns = [column for column in rows["Normal"] if column.startswith(f"{total}_")]
        tables[total] = Table(
            f"What each line adds to {total.upper()}",
            ("Tactic", *(column.partition("_")[2].upper() for column in columns)),
            ((name, *(row[column] or None for column in columns)) for name, row in rows.items()),
        )
    return tables


def _aggression(match: MatchSettings) -> dict[str, Table]:
    def table(caption: str, rows: dict[str, Callable[[Aggression], object]]) -> Table:
        head = ("Style", *(name.title() for name in AGGRESSION_NAMES.values()))
        cells = ((label, *map(cell, AGGRESSION_NAMES)) for label, cell in rows.items())
        return Table(caption, head, cells)

    def rare(chance: float) -> str:
        return figure(chance * 10_000)

    return {
        "aggression": table(
            "Aggression",
            {
                "SL": lambda a: f"{match.aggression[a]}%",
                "EL a minute": lambda a: match.endurance_cost[a] / 100,
                "EL a match": lambda a: -(-match.endurance_cost[a] * match.minutes // 100),
                "Least kept if marked": lambda a: f"{match.marked_keeps[a]}%",
                "A GK’s SL added to GP": lambda a: f"{signed(match.keeper_gp[a])}%",
            },
        ),
        "roughness": table(
            "Injury chance added each minute, in 10,000",
            {
                "His own side": lambda a: rare(match.own_injury_chance[a]),
                "The other side": lambda a: rare(match.opposing_injury_chance[a]),
            },
        ),
        "cards": table(
            "Chances each minute, in 10,000",
            {
                "Booked": lambda a: rare(match.booking_chance[a]),
                "…and it is red": lambda a: f"{match.straight_red[a]}%",
                "Gives a penalty": lambda a: rare(match.penalty_chance[a]),
            },
        ),
    }
