"""The desk's list of what a manager still has to do."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime

from django.contrib.auth.models import User
from django.contrib.humanize.templatetags.humanize import apnumber
from django.db.models import Exists
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.text import get_text_list

from auctions.bids import bidding
from auctions.offers import offers_awaiting
from clubs.models import Club
from community.messages import unread
from community.predictions import open_fixtures, why_locked
from community.questions import open_questions
from engine.bases import BaseOrders
from engine.game import AnyGame
from leagues.models import Game
from matches.models import Orders
from matches.order_checks import lineup_faults
from matches.orders import read_orders
from matches.state import load_for_orders
from web.common.requests import GameRequest
from web.common.rule_sets import Chore, rule_set_of


def chores(
    request: GameRequest,
    club: Club,
    state: AnyGame,
    in_force: Mapping[int, Orders],
    away: Collection[int],
    closed: str | None,
) -> list[Chore]:
    """`in_force` has the club's orders by session, and `away` the sessions with notice given.

    `closed` says why the club's orders stay closed after an undo, if they do.
    """
    session = state.session.number
    drafts = club.drafts.filter(user=request.user, season=state.season, session__gte=session)
    drafted = set(drafts.values_list("session", flat=True))
    orders: Iterable[Chore]
    if closed:
        orders = [Chore("Orders", closed, _form_url(club, state, session), "Closed")]
    else:
        orders = _orders(club, state, in_force.get(session), session in drafted, session in away)
    found = [
        *orders,
        *_orders_ahead(club, state, in_force, drafted, away),
        *_market(club),
    ]
    if club.tenures.filter(last_turn=None, named_at=None).exists():
        url = reverse("public:name_club", args=[request.game.slug])
        found.append(Chore("Names", "Name your club, stadium and nickname.", url, "Optional"))
    found += rule_set_of(request.game).staffroom.desk_chores(club, state)
    if not request.game.is_solo:
        found += community_chores(request.game, request.user, request.arrived)
    return found


def _count(number: int, thing: str, ending: str = "s") -> str:
    return f"{apnumber(number)} {thing}{pluralize(number, ending)}"


def _form_url(club: Club, state: AnyGame, session: int) -> str:
    return reverse("desk:orders", args=[club.game.slug, state.season, session])


def _orders(
    club: Club, state: AnyGame, latest: Orders | None, is_drafted: bool, is_away: bool
) -> Iterator[Chore]:
    game, session = club.game, state.session.number
    url = _form_url(club, state, session)
    orders = read_orders(game, latest) if latest else game.rulebook.Orders()
    if game.is_solo:
        yield from _solo_orders(club, state, url, is_own=is_drafted or latest is not None)
        return
    if latest and latest.is_carried:
        text = "The GM moved a match here, with your line-up. Send the session's orders as usual."
        yield Chore("Moved match", text, url, "Excused" if is_away else "Not sent", "warning")
        return
    if is_drafted:
        stands = "Your earlier orders still stand." if latest else "Nothing has been sent yet."
        yield Chore("Orders", f"Your edits are saved. {stands}", url, "Draft, not sent", "warning")
    if is_away and not latest:
        cover = game.rulebook.absence_rule(state.settings).cover
        text = f"You have given notice, so you get no NMR. If nobody sends orders, {cover}."
        yield Chore("Away", text, url, "Excused")
        return
    if not is_drafted and state.fixtures_in(session, club.number):
        yield _lineups(club, state, orders, url, is_away)
    if reminder := rule_set_of(game).order_form.coaching_left(state, club.number, orders):
        yield Chore("Coaching", reminder, f"{url}?tab=session")


def _solo_orders(club: Club, state: AnyGame, url: str, *, is_own: bool) -> Iterator[Chore]:
    """Continue sends the order form as it stands, so nothing is ever missing."""
    if fixtures := state.fixtures_in(state.session.number, club.number):
        title = f"Pick your side{pluralize(len(fixtures))}"
        matches = f"You have {_count(len(fixtures), 'match', 'es')}."
        if is_own:
            yield Chore(title, f"{matches} Your choices are saved.", url, "Ready", "success")
        else:
            yield Chore(title, f"{matches} The form is filled in for you to check.", url)


def _lineups(club: Club, state: AnyGame, orders: BaseOrders, url: str, is_away: bool) -> Chore:
    session = state.session.number
    fixtures = state.fixtures_in(session, club.number)
    if missing := _missing_lineups(club, state, session, orders):
        if is_away:
            text = f"{missing} You have given notice, so you get no NMR."
            return Chore("Line-ups", text, url, "Excused")
        return Chore("Line-ups", missing, url, "Not sent", "error")
    if faults := lineup_faults(club, state, session, orders):
        return Chore("Line-ups", faults[0].message, url, "Look again", "error")
    text = f"For {_count(len(fixtures), 'match', 'es')}. You can change them until the deadline."
    return Chore("Line-ups", text, url, "Sent", "success")


def _missing_lineups(club: Club, state: AnyGame, session: int, orders: BaseOrders) -> str:
    lacking = [f for f in state.fixtures_in(session, club.number) if f.number not in orders.lineups]
    if not lacking:
        return ""
    names = dict.fromkeys(state.clubs[each.opponent(club.number)].name for each in lacking)
    matches = _count(len(lacking), "match", "es").capitalize()
    return f"{matches} with no side sent, against {get_text_list(list(names), 'and')}."


def _orders_ahead(
    club: Club,
    state: AnyGame,
    in_force: Mapping[int, Orders],
    drafted: Collection[int],
    away: Collection[int],
) -> Iterator[Chore]:
    for session in sorted({*in_force, *drafted} - {state.session.number}):
        title, url = f"Session {session}", _form_url(club, state, session)
        if session in drafted:
            yield Chore(title, "Your edits are saved.", url, "Draft, not sent", "warning")
        elif fault := _fault_ahead(club, in_force[session], session in away):
            yield Chore(title, fault, url, "Look again", "warning")


def _fault_ahead(club: Club, version: Orders, is_away: bool) -> str:
    game, session = club.game, version.session
    state = load_for_orders(game, club, session, every_club=False)
    orders = read_orders(game, version)
    if not is_away and (missing := _missing_lineups(club, state, session, orders)):
        return missing
    if faults := lineup_faults(club, state, session, orders):
        return faults[0].message
    return ""


def _market(club: Club) -> Iterator[Chore]:
    slug = club.game.slug
    if (auction := bidding(club)) and not auction.closed:
        url = reverse("desk:bids", args=[slug])
        if auction.sent:
            lots = _count(auction.bids, "lot") if auction.bids else "nothing"
            yield Chore("Bids", f"You have bid for {lots}.", url, "Sent", "success")
        else:
            yield Chore("Bids", f"The auction has {_count(auction.lots, 'lot')}.", url, "Optional")
    if offers := offers_awaiting(club).count():
        url = reverse("desk:trades", args=[slug])
        yield Chore("Trades", f"You have {_count(offers, 'offer')} to answer.", url)


def community_chores(game: Game, user: User, now: datetime) -> list[Chore]:
    chores = []

    def add(text: str, page: str) -> None:
        url = reverse(f"community:{page}", args=[game.slug])
        chores.append(Chore(page.capitalize(), text, url, "Optional"))

    if waiting := unread(game, user).count():
        add(f"Read {waiting} new message{pluralize(waiting)}.", "messages")

    questions = {question.key: question for question in open_questions(game, now)}
    settled = game.votes.filter(voter=user) | game.votes.filter(voter=None)
    for key in settled.filter(poll__in=list(questions)).values_list("poll", flat=True):
        questions.pop(key, None)
    if len(questions) > 1:
        add(f"Vote in {len(questions)} polls.", "polls")
    elif questions:
        add(f"Vote: {questions.popitem()[1].title}", "polls")

    session = game.open_session
    made = game.predictions.filter(user=user, season=session.season, session=session.number)
    if open_fixtures(game).exclude(Exists(made)).exists() and not why_locked(game, now):
        add("Predict this session’s scores.", "predictions")
    return chores
