"""The kinds of sheet, their columns, and the headings that people give those columns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.names.spelling import name_key


@dataclass(frozen=True)
class Kind:
    name: str
    other_names: str  # For a sheet of this kind.
    required: tuple[str, ...]
    # Each column, and the headings that stand for it in a sheet that has no better one.
    columns: Mapping[str, str]
    filled_down: tuple[str, ...] = ()  # A blank cell in these means the same as the one above.
    max_rows: int = 50_000


_SEASON = "seasonno seasonnumber year ssn"
_COMPETITION = "comp tournament division div cup league"
KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "squads",
            "squad players roster rosters",
            ("club", "name", "position", "age", "skill"),
            {
                "club": "side",
                "name": "fullname",
                "position": "posn area",
                "age": "",
                "skill": "level",
                **dict.fromkeys(("division", "league", "role", "fitness", "progress"), ""),
                **dict.fromkeys(("ban", "dps", "ability"), ""),
                "acclimated": "acclimatedto acclimatised",
                "acclimation": "acclimationmatches",
                "nationality": "nat nation country",
                "coached": "levelscoached",
                "deferred_ban": "",
                "goals": "leaguegoals",
                "pu": "pointsused",
                "captain": "capt c",
                "matches": "apps appearances",
                "minutes": "mins",
                **dict.fromkeys(("embargo", "outofposition", "rating", "conceded"), ""),
                **dict.fromkeys(("leaguematches", "leagueminutes", "leaguedps"), ""),
                **dict.fromkeys(("minutesingoal", "shotsfaced", "ref"), ""),
            },
            ("club",),
        ),
        Kind(
            "clubs",
            "club teams finances",
            ("club",),
            {
                "club": "name side",
                **dict.fromkeys(("division", "league", "bank", "cps", "gpps", "sbys", "otf"), ""),
                **dict.fromkeys(("place", "stadium", "nickname"), ""),
                "manager": "managername managersname managedby boss",
                "email": "emailaddress address manageremail managersemail managersaddress mail",
                "colours": "colors kit kitcolours kitcolors strip",
                "shirt": "shirts shirtcolour colour color colour1 color1 primary",
                "trim": "secondcolour secondcolor trimcolour colour2 color2 secondary",
                "shorts": "shortscolour",
                "pattern": "shirtpattern",
                "youthssigned": "youths",
                "debt": "debts owed owes",
                "sbys_found": "sbysthisseason",
                "apps_found": "appsthisseason",
                "nmrs": "nmr",
                "gpp_debt": "",
                "cp_debt": "",
                **dict.fromkeys(("flag", "morale", "moralebonus", "rival1", "rival2"), ""),
                **dict.fromkeys(("rivals", "mvpbonuses", "paidfriendlies"), ""),
                **dict.fromkeys(("streak", "lot", "lastdivisionsize", "unratedmatches"), ""),
                **dict.fromkeys(("leaguecupdps", "managercupdps"), ""),
            },
        ),
        Kind(
            "honours",
            "honors rollofhonour winners trophies champions",
            ("season", "title", "club"),
            {"season": _SEASON, "title": "", "club": "champions", "name": "", "manager": ""},
            ("season",),
        ),
        Kind(
            "results",
            "result fixtures matches scores fixturesandresults resultsandfixtures",
            ("season", "competition", "home", "away"),
            {
                "season": _SEASON,
                "session": "sess week wk turn",
                "competition": _COMPETITION,
                "round": "rd rnd stage matchday",
                "group": "",
                "date": "played playedon matchdate",
                "home": "hometeam homeclub homeside",
                "away": "awayteam awayclub awayside visitors",
                "score": "result ft fulltime finalscore",
                "home_goals": "hg homescore fthg",
                "away_goals": "ag awayscore ftag",
                "shootout": "pens penalties penaltyshootout",
                "home_shootout": "homepens homepenalties",
                "away_shootout": "awaypens awaypenalties",
                "extra_time": "aet et",
            },
            ("season", "competition"),
        ),
        Kind(
            "tables",
            "table standings leaguetables finaltables",
            ("season", "competition", "club"),
            {
                "season": _SEASON,
                "competition": _COMPETITION,
                "group": "",
                "place": "pos position rank",
                "club": "name side",
                "played": "p pl pld gp mp games",
                "won": "w wins",
                "drawn": "d draws",
                "lost": "l losses",
                "goals_for": "f gf for scored",
                "goals_against": "a ga against conceded",
                "goal_difference": "gd diff",
                "points": "pts",
                "adjustment": "adj pointsadjustment",
                "deduction": "deducted deductions ded pointsdeducted pointsdeduction",
                "note": "notes footnote reason",
            },
            ("season", "competition"),
        ),
        Kind(
            "careers",
            "career careertotals alltime",
            (),
            {
                "name": "",
                "manager": "managername",
                "role": "kind",
                "club": "",
                "current_club": "",
                "season": "",
                "matches": "apps appearances games played p pld",
                "minutes": "mins",
                "goals": "gls g",
                "assists": "ast",
                "yellow": "yc yellowcards yellows bookings",
                "red": "rc redcards reds",
                **dict.fromkeys(("saves", "conceded", "matches_in_goal", "minutes_in_goal"), ""),
                "clean_sheets": "cs shutouts",
                "rating": "averagerating",
                "won": "w wins",
                "drawn": "d draws",
                "lost": "l losses",
                "goals_for": "f gf",
                "goals_against": "a ga",
            },
            max_rows=80_000,
        ),
        Kind(
            "competitions",
            "owncups competitionnames",
            ("name",),
            {
                "name": "competition cup",
                "rulebook_name": "",
                **dict.fromkeys(("first_season", "last_season", "clubs", "divisions"), ""),
                **dict.fromkeys(("qualifiers", "sessions", "venue", "decider", "prizes"), ""),
                **dict.fromkeys(("currency", "entrants"), ""),
            },
            max_rows=200,
        ),
        Kind(
            "rules",
            "settings houserules",
            ("setting", "value"),
            {"setting": "path rule name", "value": "", "meaning": "description", "rulebook": ""},
        ),
    )
}

# Headings that mean the same as a column's own name, in any kind of sheet that has the column.
_SYNONYMS = {
    "club": "team clubname teamname winner winners",
    "name": "player playername",
    "position": "pos type",
    "skill": "sl skilllevel",
    "division": "div",
    "fitness": "el fit fm fitnessmodifier endurance endurancelevel",
    "progress": "youthprogress seasoning",
    "ban": "bans banned susp suspension suspensions suspended",
    "dps": "dp",
    "role": "backroom backroomboy backroomboys backroomrole staff",
    "ability": "specialability",
    "bank": "cash money balance bankbalance bankk cashk",
    "cps": "cp coachingpoints",
    "gpps": "gpp",
    "sbys": "sby sbycount schoolboys lastseasonssbys sbyslastseason",
    "stadium": "ground",
    "place": "lastplace lastseasonsplace",
    "title": "honour honor trophy competition award",
}

# How to write the columns whose names are several words run together.
_SPELLED_OUT = (
    *("out of position", "league matches", "league minutes", "league dps", "minutes in goal"),
    *("shots faced", "youths signed", "morale bonus", "mvp bonuses", "paid friendlies"),
    *("last division size", "league cup dps", "manager cup dps", "unrated matches"),
)


def heading(column: str) -> str:
    return next((words for words in _SPELLED_OUT if words.replace(" ", "") == column), column)


def letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", name_key(heading))


_CERTAIN = {
    kind.name: {
        spelling: column
        for column in kind.columns
        for spelling in (letters(column), *_SYNONYMS.get(column, "").split())
    }
    for kind in KINDS.values()
}


def heading_key(kind: Kind, heading: str) -> str:
    """This is the same for two headings that mean the same."""
    key = letters(heading)
    return _CERTAIN[kind.name].get(key, key)


def known_columns(kind: Kind, headings: Sequence[str]) -> list[str]:
    """The column that each heading stands for. It is empty for one that is not understood."""
    keys = [letters(heading) for heading in headings]
    columns = [_CERTAIN[kind.name].get(key, "") for key in keys]
    for column, others in kind.columns.items():
        if column not in columns and (key := next((k for k in others.split() if k in keys), "")):
            columns = [
                old or (column if k == key else "") for k, old in zip(keys, columns, strict=True)
            ]
    return columns


def kind_named(name: str) -> Kind | None:
    key = letters(name)
    return next((k for k in KINDS.values() if key in (k.name, *k.other_names.split())), None)
