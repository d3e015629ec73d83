"""Reading a match's score in the ways that people type it."""

import re

from engine.names.spelling import name_key
from engine.season.calendar import Result
from engine.spreadsheets import Row, quoted

MAX_GOALS = 99
UNPLAYED = ("", "v", "v.", "vs", "vs.", "p-p", "p–p", "tbc", "tbd", "postponed")
YES, NO = ("yes", "y", "true", "1", "x", "aet", "a.e.t."), ("", "no", "n", "false", "0")

# A number with a leading zero is not a number of goals. It is part of a date or a time.
_PAIR = r"(0|[1-9][0-9]?) ?[-‐‑–—−:] ?(0|[1-9][0-9]?)"
_PENALTIES = r"(?:penalties|pens?|pso|p)\.?"
_SCORE = re.compile(rf"{_PAIR}(?![-–:/0-9]|\.[0-9])(.*)")
_SHOOTOUT = re.compile(rf"(?:{_PENALTIES}:? ?)?{_PAIR}(?: ?(?:on )?{_PENALTIES})?")
_EXTRA_TIME = re.compile(r"a\.?e\.?t\b\.?|\bet\b|(?:after )?extra[- ]time")
_DATE_OR_TIME = re.compile(
    r"[0-9]{1,4}([-/.:])[0-9]{1,2}\1[0-9]{1,4}\b.*"  # 2026-01-02, 02/01/2026 or 02:01:00
    r"|[0-9]{1,2}/[0-9]{1,4}|[0-9]{1,2}[-:]0[0-9]( [ap]m)?|0[0-9][-:][0-9]{1,2}"  # 2/1 or 2:01
    r"|[0-9]{1,2}[-/. ]+[^\W\d]{3,9}\.?([-/. ]+[0-9]{2,4})?"  # 2-Jan
    r"|[^\W\d]{3,9}[-/. ]+[0-9]{1,4}(,? [0-9]{4})?"  # Feb-01
    r"|[34][0-9]{4}"  # The number that a spreadsheet keeps for a date.
)


def read_result(row: Row, home_lead: int = 0) -> Result | None:
    """The row's result, or None if it has none. A bad score adds a fault, and reads as 0-0.

    `home_lead` is from the match that would be the first leg, if this is the second.
    """
    goals, typed = _two_columns(row, "goals", "goals"), row.text("score")
    shootouts = [_two_columns(row, "shootout", "shootout score"), _shootout_cell(row)]
    extra_time = _extra_time_cell(row)
    if (text := name_key(typed)) not in UNPLAYED:
        parts = _SCORE.fullmatch(text)
        rest, marks = _EXTRA_TIME.subn("", parts[3]) if parts else ("", 0)
        rest = " ".join(re.sub(r"[()\[\],;]", " ", rest).split())
        kicks = _SHOOTOUT.fullmatch(rest)
        # A second score in brackets, with no word of penalties, is often the half-time score.
        if parts is None or (rest and not (kicks and re.search(_PENALTIES, rest))):
            _refuse(row, "score", typed, "such as 2-1, 2-1 aet or 1-1 (4-3 pens)")
            return Result(home_goals=0, away_goals=0)
        if goals not in (None, _numbers(parts)):
            row.fault("The score differs from the home goals and away goals.")
        goals, extra_time = _numbers(parts), extra_time or marks > 0
        shootouts.append(_numbers(kicks) if kicks else None)
    home_kicks, away_kicks = _agreed_shootout(row, shootouts, goals, home_lead) or (None, None)
    if goals is None:
        return None
    return Result(
        home_goals=goals[0],
        away_goals=goals[1],
        home_shootout=home_kicks,
        away_shootout=away_kicks,
        extra_time=extra_time,
    )


def _numbers(pair: re.Match[str]) -> tuple[int, int]:
    return int(pair[1]), int(pair[2])


def _two_columns(row: Row, ending: str, what: str) -> tuple[int, int] | None:
    if not any([row.text(f"home_{ending}"), row.text(f"away_{ending}")]):
        return None
    return (
        row.number(f"home_{ending}", f"home {what}", 0, MAX_GOALS),
        row.number(f"away_{ending}", f"away {what}", 0, MAX_GOALS),
    )


def _shootout_cell(row: Row) -> tuple[int, int] | None:
    if not (typed := row.text("shootout")):
        return None
    if kicks := _SHOOTOUT.fullmatch(name_key(typed).strip("()")):
        return _numbers(kicks)
    _refuse(row, "shootout", typed, "such as 4-3, with the home club first")
    return None


def _extra_time_cell(row: Row) -> bool:
    typed = row.text("extra_time")
    if typed.casefold() not in YES + NO:
        row.wrong("extra time", typed, "yes or no")
    return typed.casefold() in YES


def _agreed_shootout(
    row: Row, found: list[tuple[int, int] | None], goals: tuple[int, int] | None, home_lead: int
) -> tuple[int, int] | None:
    given = set(filter(None, found))
    if not given:
        return None
    kicks = given.pop()
    if given:
        row.fault("Two columns give the shootout, and they differ.")
    elif goals is None or goals[1] - goals[0] not in (0, home_lead):
        row.fault("A shootout can only follow a drawn score, or two legs that end level.")
    elif kicks[0] == kicks[1]:
        row.fault("A shootout can't end level.")
    else:
        return kicks
    return None


def _refuse(row: Row, what: str, typed: str, legal: str) -> None:
    if _DATE_OR_TIME.fullmatch(name_key(typed)):
        row.fault(
            f"The {what} is {quoted(typed)}, so your spreadsheet seems to have turned it into a "
            f"date or a time. Format the column as text, and type the {what} again."
        )
    else:
        row.wrong(what, typed, legal)
