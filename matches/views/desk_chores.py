"""The desk's list of what a manager still has to do."""

from collections.abc import Iterator
from typing import Any

from django.contrib.humanize.templatetags.humanize import apnumber
from django.template.defaultfilters import pluralize
from django.urls import reverse

from auctions.bids import bidding
from auctions.offers import offers_awaiting
from clubs.chores import Chore
from clubs.models import Club
from clubs.pages import Visit
from community.todo import community_todo
from engine.game import AnyGame
from matches.forms.rule_sets import FORM_RULES
from matches.models import Orders
from matches.orders import read_orders
from players.views.staffroom.page import staffroom_chores


def chores(visit: Visit, club: Club, state: AnyGame, latest: Orders | None) -> list[Chore]:
    """`latest` is the version of the club's orders that is in force for the open session."""
    found = [*_orders(visit, club, state, latest), *_market(club)]
    if club.tenures.filter(last_turn=None, named_at=None).exists():
        url = reverse("clubs:name_club", args=[visit.game.slug])
        found.append(Chore("Names", "Name your club, stadium and nickname.", url, "Optional"))
    found += staffroom_chores(club, state)
    found += community_todo(visit.game, visit.user, visit.arrived)
    return found


def _count(number: int, thing: str, ending: str = "s") -> str:
    return f"{apnumber(number)} {thing}{pluralize(number, ending)}"


def _orders(visit: Visit, club: Club, state: AnyGame, latest: Orders | None) -> Iterator[Chore]:
    game, season, session = visit.game, state.season, state.session.number
    url = reverse("matches:orders", args=[game.slug, season, session])
    orders = read_orders(game, latest) if latest else game.rulebook.Orders()
    drafts = club.drafts.filter(user=visit.user, season=season, session__gte=session)
    drafted = list(drafts.order_by("session").values_list("session", flat=True))
    if session in drafted:
        stands = "Your earlier orders still stand." if latest else "Nothing has been sent yet."
        yield Chore("Orders", f"Your edits are saved. {stands}", url, "Draft, not sent", "warning")
    elif state.fixtures_in(session, club.number):
        yield _lineups(club, state, orders, url)
    if reminder := FORM_RULES[game.rules].coaching_left(state, club.number, orders):
        yield Chore("Coaching", reminder, f"{url}?tab=session")
    for later in (number for number in drafted if number != session):
        url = reverse("matches:orders", args=[game.slug, season, later])
        yield Chore(f"Session {later}", "Your edits are saved.", url, "Draft, not sent", "warning")


def _lineups(club: Club, state: AnyGame, orders: Any, url: str) -> Chore:
    session = state.session.number
    fixtures = state.fixtures_in(session, club.number)
    if missing := sum(fixture.number not in orders.lineups for fixture in fixtures):
        text = f"{_count(missing, 'match', 'es').capitalize()} with no side sent."
        return Chore("Line-ups", text, url, "Not sent", "error")
    problems = club.game.rulebook.check_orders(state, club.number, session, orders)
    if error := next((problem for problem in problems if not problem.warning), None):
        return Chore("Line-ups", error.message, url, "Look again", "error")
    text = f"For {_count(len(fixtures), 'match', 'es')}. You can change them until the deadline."
    return Chore("Line-ups", text, url, "Sent", "success")


def _market(club: Club) -> Iterator[Chore]:
    slug = club.game.slug
    if (auction := bidding(club)) and not auction.closed:
        url = reverse("auctions:bids", args=[slug])
        if auction.sent:
            lots = _count(auction.bids, "lot") if auction.bids else "nothing"
            yield Chore("Bids", f"You have bid for {lots}.", url, "Sent", "success")
        else:
            yield Chore("Bids", f"The auction has {_count(auction.lots, 'lot')}.", url, "Optional")
    if offers := offers_awaiting(club).count():
        url = reverse("auctions:trades", args=[slug])
        yield Chore("Trades", f"You have {_count(offers, 'offer')} to answer.", url)
