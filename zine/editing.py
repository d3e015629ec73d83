"""Choosing an issue's stories from all the angles, and laying each one out."""

from collections import Counter
from dataclasses import dataclass

from zine.ahead import whats_at_stake
from zine.angles.league import league_angles
from zine.angles.matches import match_angles
from zine.angles.off_the_pitch import favourites_angles, honour_angles, market_angle, quiet_angle
from zine.angles.records import record_angles
from zine.facts import Facts, Played
from zine.lines import MUST_TELL, Angle, Line
from zine.match_story import how_it_went, manager_lines, other_results, result, standing

USUAL_STORIES, MAX_STORIES = 5, 9
MAX_ALIKE = 2  # Stories with the same kind of headline, unless they must be told.
MAX_SIDE_ANGLES = 2


@dataclass
class Draft:
    """A story before its words are chosen."""

    kicker: Line
    headline: Line
    paragraphs: list[list[Line]]
    match: Played | None


@dataclass
class Plan:
    stories: list[Draft]
    market: list[Line]  # Empty if the market is one of the stories.
    ahead: list[Line]


def plan_issue(facts: Facts) -> Plan:
    market = market_angle(facts)
    angles = [
        *league_angles(facts),
        *match_angles(facts),
        *record_angles(facts),
        *honour_angles(facts),
        *favourites_angles(facts),
        *([market] if market else []),
    ]
    chosen = _choose(angles or [quiet_angle(facts)])
    is_market_told = any(group[0] is market for group in chosen)
    return Plan(
        stories=[_draft(facts, *group) for group in chosen],
        market=market.lines if market and not is_market_told else [],
        ahead=whats_at_stake(facts),
    )


def _choose(angles: list[Angle]) -> list[list[Angle]]:
    """Each story's angles, heaviest first. A match is told only once."""
    stories: list[list[Angle]] = []
    alike: Counter[str] = Counter()
    for angle in sorted(angles, key=lambda each: -each.weight):
        if same := next((each for each in stories if _belongs(angle, each[0])), None):
            same.append(angle)
            continue
        is_fresh = angle.club is None or all(each[0].club != angle.club for each in stories)
        has_room = len(stories) < USUAL_STORIES and alike[angle.headline.kind] < MAX_ALIKE
        if (has_room and is_fresh) or (angle.weight >= MUST_TELL and len(stories) < MAX_STORIES):
            stories.append([angle])
            alike[angle.headline.kind] += 1
    return stories


def _belongs(angle: Angle, head: Angle) -> bool:
    if angle.match:
        return angle.match is head.match
    return angle.club is not None and angle.club == head.club


def _draft(facts: Facts, head: Angle, *others: Angle) -> Draft:
    match = head.match
    more = [line for angle in _worth_adding(head, others) for line in angle.lines]
    if match is None:
        assert head.kicker
        return Draft(head.kicker, head.headline, [head.lines, more + head.closing], None)
    # What is about the league comes before the result. What is about the match follows it.
    account = how_it_went(match, {line.kind for line in head.lines})
    closing = head.closing or _closing(facts, head, match)
    if head.closing and head.club:
        opening = [*head.lines, result(match)]
        if len(head.lines) > 1:
            account.insert(0, opening.pop())
        if match.competition.kind == "division":
            closing = other_results(facts, match, head.club) + closing
    else:
        opening = [result(match), *head.lines]
    paragraphs = [opening, account, more, closing]
    return Draft(head.kicker or _kicker(match), head.headline, paragraphs, match)


def _worth_adding(head: Angle, others: tuple[Angle, ...]) -> list[Angle]:
    """The heaviest of the other angles, with no two of one kind."""
    by_kind = {head.headline.kind: head}
    for angle in others:
        if angle.lines and not angle.is_in_account:
            by_kind.setdefault(angle.headline.kind, angle)
    return list(by_kind.values())[1 : MAX_SIDE_ANGLES + 1]


def _closing(facts: Facts, head: Angle, match: Played) -> list[Line]:
    if match.competition.kind == "division" and head.club:
        return [standing(facts, head.club)]
    return manager_lines(facts, match)


def _kicker(match: Played) -> Line:
    """Only a cup's round is named. A play-off's has a division's name in it, which may change."""
    if match.competition.kind == "cup":
        return Line("kicker_round", competition=match.competition, round=match.fixture.round)
    return Line("kicker_competition", competition=match.competition)
