"""Swapping a match's venue, and moving a league match to a later session."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.utils import timezone

from community.rearranged import follow_match
from community.subjects import scheduled_key
from engine.game import AnyGame
from engine.problems import Problem, Refused
from engine.season import rearranging
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match
from engine.season.rearranging import unplayed_match
from engine.words import session_name
from gamemaster.models import Ruling
from gamemaster.rulings.record import correct_state, record_ruling
from leagues.documents import Data
from leagues.models import Game
from leagues.models.season import SessionKey
from matches.rearranged_orders import follow_session, follow_venue

VENUE, MOVE = "venue", "moved match"
CHANGED = "That match has been changed or played since you opened this page. Choose it again."


def swap_venue(
    game: Game, session: SessionKey, match: str, reason: str, by: User, *, with_return: bool
) -> str:
    """`match` is its `match_key`. `with_return` also swaps an unplayed return in the league."""
    with correct_state(game, session) as state:
        fixture = _find(state, match)
        fixtures = [fixture, *(rearranging.return_matches(state, fixture) if with_return else ())]
        text = _swap(game, state, fixtures)
        terms = {"hosts": [[each.number, each.home] for each in fixtures]}
        record_ruling(game, VENUE, text, reason, by, clubs=fixture.clubs, terms=terms)
    return text


def swap_back(game: Game, state: AnyGame, terms: Data) -> str:
    fixtures = []
    for number, host in terms["hosts"]:
        fixtures.append(fixture := unplayed_match(state, number))
        if fixture.home != host:
            raise Refused(
                f"The venue of {describe_match(state, fixture)} has been changed again since."
            )
    return _swap(game, state, fixtures)


def move_match(game: Game, session: SessionKey, match: str, to: int, reason: str, by: User) -> str:
    with correct_state(game, session) as state:
        fixture = _find(state, match)
        was = replace(fixture)
        rearranging.postpone_match(state, game.rulebook, fixture, to)
        _follow(game, state, was, fixture)
        text = _moved(state, was, fixture)
        terms = {"match": fixture.number, "from": was.session, "to": to}
        record_ruling(game, MOVE, text, reason, by, clubs=fixture.clubs, terms=terms)
    return text


def move_back(game: Game, state: AnyGame, terms: Data) -> str:
    fixture, open_session = unplayed_match(state, terms["match"]), game.open_session
    if fixture.session != terms["to"]:
        raise Refused(f"{describe_match(state, fixture)} has been moved again since.")
    if terms["from"] == open_session.number and open_session.is_closed(timezone.now()):
        raise Refused(
            f"The deadline for {open_session.in_sentence} has passed, so the clubs could send no "
            "orders for the match. Postpone the deadline first."
        )
    was = replace(fixture)
    rearranging.move_match(state, game.rulebook, fixture, terms["from"])
    _follow(game, state, was, fixture)
    return _moved(state, was, fixture)


def follow_matches_back(game: Game, present: AnyGame) -> None:
    """An undo puts back the matches that were moved or swapped. Orders and comments follow."""
    state = present.copy()
    for ruling in game.rulings.filter(turn=game.turn, kind__in=(VENUE, MOVE)).order_by("-number"):
        _follow_back(game, state, ruling)


def _follow_back(game: Game, state: AnyGame, ruling: Ruling) -> None:
    terms = (ruling.reverses or ruling).terms
    numbers = dict(terms["hosts"]) if ruling.kind == VENUE else [terms["match"]]
    for fixture in (each for each in state.fixtures if each.number in numbers):
        was = replace(fixture)
        if ruling.kind == VENUE:
            rearranging.swap_venues(state, [fixture])
        else:
            fixture.session = terms["to" if ruling.reverses else "from"]
        _follow(game, state, was, fixture)


def _find(state: AnyGame, match: str) -> Fixture:
    for fixture in state.fixtures:
        if scheduled_key(fixture) == match and not fixture.result:
            return fixture
    raise Refused(Problem("match", CHANGED))


def _swap(game: Game, state: AnyGame, fixtures: list[Fixture]) -> str:
    before, sentences = [replace(each) for each in fixtures], []
    rearranging.swap_venues(state, fixtures)
    for was, now in zip(before, fixtures, strict=True):
        _follow(game, state, was, now)
        sentences.append(
            f"{describe_match(state, was)}, in {session_name(now.session)}, will be played at "
            f"the ground of {state.clubs[now.home].name}."
        )
    return " ".join([*sentences, "Any line-ups that were sent still stand."])


def _moved(state: AnyGame, was: Fixture, now: Fixture) -> str:
    return (
        f"{describe_match(state, now)} was moved from {session_name(was.session)} to "
        f"{session_name(now.session)}. Any line-ups that were sent for it move with it. "
        "A club that has sent none must send one for that session."
    )


def _follow(game: Game, state: AnyGame, was: Fixture, now: Fixture) -> None:
    follow_match(game, state, was, now)
    for club in game.clubs.filter(number__in=now.clubs):
        if was.session != now.session:
            follow_session(club, state, was, now)
        if was.home != now.home:
            follow_venue(club, state, was, now)
