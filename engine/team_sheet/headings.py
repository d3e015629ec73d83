"""A sheet's first line, and the line above each match's orders."""

import re

from engine.names.spelling import bare
from engine.team_sheet.finding import FIRST_LINE
from engine.team_sheet.format import SheetContext, SheetMatch
from engine.team_sheet.layout import MATCH
from engine.team_sheet.names import Names, written
from engine.team_sheet.statements import Statement, bracketed
from engine.words import either, session_name

_TITLE = re.compile(
    r"(?P<club>.*?)[ ,]*(?:\bseason ?(?P<season>\d{1,9}))?[ ,]*"
    r"(?:\bsession ?(?P<session>\d{1,9})|\b(?P<preseason>pre-?season))?\.?",
    re.IGNORECASE,
)
_VERSUS = re.compile(r"^(?:vs?\.?|versus|against) ", re.IGNORECASE)


def first_line(context: SheetContext) -> str:
    club = context.clubs.write(context.club)
    return f"{FIRST_LINE}: {club}, season {context.season}, {session_name(context.session)}"


def is_for_another_session(title: Statement, context: SheetContext) -> bool:
    """Read the first line, which may leave out any of its parts. Another club's is refused."""
    parts = _TITLE.fullmatch(title.value)
    assert parts is not None
    if parts["club"] and context.club not in context.clubs.matching(title.plain(parts["club"])):
        club = context.clubs.names[context.club]
        title.refuse(f"These orders are for {club}, so the line should be “{first_line(context)}”.")
    session = 0 if parts["preseason"] else int(parts["session"] or context.session)
    return (int(parts["season"] or context.season), session) != (context.season, context.session)


def match_line(context: SheetContext, match: SheetMatch) -> str:
    number = context.matches.index(match) + 1
    details = f"{match.venue}, {written(match.competition)}"
    return f"{MATCH} {number}: {written(match.opponent)} ({details})"


def competition_in(heading: Statement) -> str:
    """The competition that a heading names, as the printer writes it. Otherwise empty."""
    details = bracketed(heading.value)[1]
    return heading.plain(details[-1]) if details else ""


def read_match(heading: Statement, context: SheetContext) -> SheetMatch | None:
    """The opponent says which match is meant. Its number decides only if that is not enough."""
    opponent, details = bracketed(heading.value.rstrip(".:"))
    found = list(context.matches)
    if opponent:
        names = Names(dict(enumerate(match.opponent for match in found)), "", are_clubs=True)
        found = [found[n] for n in names.matching(heading.plain(_VERSUS.sub("", opponent)))]
    for detail in map(heading.plain, details):
        found = [match for match in found if _describes(detail, match)]
    if heading.number is not None and (len(found) > 1 or not opponent):
        found = [match for match in found if context.matches.index(match) + 1 == heading.number]
    if len(found) == 1:
        return found[0]
    fault = "This could be more than one match." if found else "The club has no such match."
    heading.refuse(f"{fault} {matches_on_offer(context)}")
    return None


def _describes(detail: str, match: SheetMatch) -> bool:
    competition = Names({0: match.competition}, "", are_clubs=True)
    return bare(detail) in (match.venue, match.venue[0]) or bool(competition.matching(detail))


def matches_on_offer(context: SheetContext) -> str:
    if not context.matches:
        return f"It doesn't play in {session_name(context.session)}."
    return f"Write {either(f'“{match_line(context, match)}”' for match in context.matches)}."
