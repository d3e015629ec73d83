"""One user's order form for a club and a session: what it holds, and what can be done to it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from django import forms
from django.contrib.auth.models import User

from auctions.team_sheets import read_sheet, send_reading
from clubs.models import Club
from engine.bases import BaseLineup, BaseOrders
from engine.problems import Problem, Refused, refuse_errors
from engine.season.calendar import Fixture
from engine.team_sheet.reading import Reading
from engine.words import session_name
from gamemaster.rulings.orders import enter_orders
from leagues.documents import from_data
from leagues.models import Game
from matches.drafts import MOVED_IN, discard_draft, discard_missed_drafts, save_draft
from matches.models import Draft, Orders, SavedLineup
from matches.order_checks import PRESEASON_CHOICES, check_orders, has_lineup_error, is_under
from matches.orders import latest_orders, read_orders, send_checked_orders
from matches.permissions import Role
from matches.starting_orders import (
    SideRemarks,
    changed,
    leaves_sides_to_computer,
    note_who_picked,
    starting_orders,
)
from matches.state import load_for_orders
from web.common.orders.form_data import Fields, FormData, number, texts
from web.common.rule_sets import rule_set_of
from web.desk.orders.conversion import matches_in, read_form, write_form
from web.desk.orders.remarks import put_remark

MAX_REASON = 300
# The paste box, and a sheet of what was pasted but has no field here, such as bids.
PASTED, EXTRAS = "sheet", "extras"
NOT_USED = "You have pasted a team sheet. Press “Fill in the form” under it, or empty its box."


def is_unseen(game: Game, draft: Draft, values: FormData) -> bool:
    """Whether saving these fields would erase edits that were made somewhere else.

    If the server's reply was lost, the form has an old revision although it wrote the draft itself.
    The draft's `writer` field shows when that is so.
    """
    own, writer = Fields(values), Fields(draft.values).one("writer")
    if own.one("revision") == draft.revision or (writer and own.one("writer") == writer):
        return False
    return read_form(game, values) != read_form(game, draft.values)


class OrderForm:
    def __init__(self, club: Club, user: User, role: Role, season: int, session: int) -> None:
        self.game, self.club, self.user, self.role = club.game, club, user, role
        self.season, self.session = season, session
        self.rules = rule_set_of(self.game).order_form
        self.state = load_for_orders(self.game, club, session, every_club=False)
        self.fixtures: list[Fixture] = self.state.fixtures_in(session, club.number)
        self.read_latest()
        self.drafts = list(club.drafts.filter(user=user))
        self.draft: Draft | None = next(
            (each for each in self.drafts if (each.season, each.session) == (season, session)), None
        )
        self.values: FormData = {}

    # Filling it in

    def read_latest(self) -> None:
        """Load the orders in force. Only the manager and their sender may be shown them."""
        self.latest = latest = latest_orders(self.club, self.season, self.session)
        self.sent = read_orders(self.game, latest) if latest else self.game.rulebook.Orders()

    @property
    def may_read_latest(self) -> bool:
        if self.latest is None:
            return False
        return self.role == "manager" or self.latest.sent_by_id == self.user.pk

    def open(self) -> None:
        """Fill the form from the user's draft, or start it afresh if there is none."""
        if self.draft is None:
            self.start()
            return
        values = self.draft.values | {"revision": [self.draft.revision]}
        if values.pop(MOVED_IN, None):
            self.start()
            moved = tuple(Fields(values, fixture).prefix for fixture in matches_in(values))
            others = {k: v for k, v in self.values.items() if not k.startswith(moved)}
            values = others | values | {"match": others["match"]}
        self.resume(values)

    def start(self, orders: BaseOrders | None = None) -> None:
        """Fill the form from these orders, or else from the latest, if the user may read those."""
        is_new = orders is None and self.latest is None
        orders = orders or (self.sent if self.may_read_latest else self.game.rulebook.Orders())
        remarks = SideRemarks()
        if self.role == "manager":
            afresh = leaves_sides_to_computer(self.club)
            orders, remarks = starting_orders(
                self.club, self.state, self.session, orders, afresh=afresh
            )
        self.values = write_form(self.game, orders) | {"revision": [self.revision]}
        self.values["match"] = texts(fixture.number for fixture in self.fixtures)
        self.values["replaces"] = [str(self.latest_number)]
        for fixture, remark in remarks.items():
            put_remark(Fields(self.values, fixture), remark)
        # A newcomer who only presses Continue should not waste a season's coaching.
        if is_new and self.plays_at_once and self.fixtures:
            self.coach()

    def resume(self, values: FormData) -> None:
        """Fill the form from posted data or a draft. A match that it lacks is added."""
        known = matches_in(values)
        if new := [fixture.number for fixture in self.fixtures if fixture.number not in known]:
            orders = None
            if self._readable(values):
                orders = read_form(self.game, values, self.sent)[0]
                sent = self.sent.lineups if self.may_read_latest else {}
                carried = {number: sent[number] for number in new if number in sent}
                orders = replace(orders, lineups={**orders.lineups, **carried})
            self.start(orders)
            prefixes = tuple(Fields(values, fixture).prefix for fixture in new)
            values = values | {k: v for k, v in self.values.items() if k.startswith(prefixes)}
        self.values = values | {"match": texts(fixture.number for fixture in self.fixtures)}
        if self.plays_at_once:  # The site filled the coaching in, so it must not become an error.
            for fixture in self.fixtures:
                self.rules.drop_stray_coaching(Fields(self.values, fixture.number))
        self._catch_up()

    def _readable(self, values: FormData) -> bool:
        orders, problems = read_form(self.game, values, self.sent)
        return not problems and all(problem.warning for problem in self._check(orders))

    def _catch_up(self) -> None:
        """A newer version is no conflict if the site made it, or if no field here shows it."""
        if not self.is_stale:
            return
        versions = self.club.orders.filter(season=self.season, session=self.session)
        base = versions.filter(number=self.replaces).first()
        before = read_orders(self.game, base) if base else self.game.rulebook.Orders()
        sent_since = versions.filter(number__gt=self.replaces, origin=Orders.Origin.SENT)
        is_same = self.role == "manager" and self._as_fields(before) == self._as_fields(self.sent)
        if is_same or not sent_since.exists():
            self.values["replaces"] = [str(self.latest_number)]

    def _as_fields(self, orders: BaseOrders) -> FormData:
        """The orders as form data, without any match that has been called off."""
        numbers = {fixture.number for fixture in self.fixtures}
        lineups = {n: lineup for n, lineup in orders.lineups.items() if n in numbers}
        return write_form(self.game, replace(orders, lineups=lineups))

    def pick(self, fixtures: list[Fixture]) -> None:
        starting = self.game.rulebook.starting
        where = (self.state, self.club.number, self.session)
        planned = starting.planned(*where) if self.game.is_solo else {}
        to_pick = [fixture for fixture in starting.picking_order(*where) if fixture in fixtures]
        for done, fixture in enumerate(to_pick, 1):
            # A side that is about to be replaced must not keep its players from this one.
            orders, later = self.orders, {each.number for each in to_pick[done:]}
            staying = {n: side for n, side in orders.lineups.items() if n not in later}
            orders = replace(orders, lineups=staying)
            side = planned.get(fixture.number) or starting.picked_on_request(
                self.state, self.club.number, fixture, orders
            )
            if side is not None:
                self.use(fixture, side, orders)

    def coach(self) -> None:
        """Only the fields that this changes are written, so that a half-finished row is kept."""
        coached = self.rules.with_coaching(self.state, self.club.number, self.session, self.orders)
        before, after = write_form(self.game, self.orders), write_form(self.game, coached)
        self.values |= {name: value for name, value in after.items() if value != before[name]}

    def use(self, fixture: Fixture, side: BaseLineup, orders: BaseOrders | None = None) -> None:
        """Fit the side to the `orders`, which are the form's own unless others are given."""
        fields, club = Fields(self.values, fixture.number), self.club.number
        changes = self.rules.use_side(
            self.state, club, fixture, side, orders or self.orders, fields
        )
        put_remark(fields, changed(changes))

    def finished_lineup(self, fixture: Fixture) -> BaseLineup:
        """The match's line-up, for copying or saving. One that has errors is refused."""
        lineup = self.orders.lineups.get(fixture.number)
        if lineup is None or has_lineup_error(self.problems, fixture.number):
            raise Refused("Finish that line-up and put its errors right first.")
        return lineup

    @cached_property
    def saved_lineups(self) -> list[SavedLineup]:
        return list(self.club.saved_lineups.filter(user=self.user))

    def stored_lineups(self) -> Iterator[tuple[str, str, BaseLineup]]:
        """A key, a name and the line-up, for saved line-ups and drafts that missed a deadline."""
        for saved in self.saved_lineups:
            lineup = from_data(self.game.rulebook.Lineup, saved.data)
            yield f"saved:{saved.pk}", saved.name, lineup
        session = self.game.open_session
        for draft in self.drafts:
            if (draft.season, draft.session) < session.key:
                lineups = read_form(self.game, draft.values)[0].lineups
                for index, lineup in enumerate(lineups.values(), start=1):
                    name = f"Not sent for {session_name(draft.session)}, match {index}"
                    yield f"missed:{draft.pk}:{index}", name, lineup

    # What it holds

    @property
    def orders(self) -> BaseOrders:
        return read_form(self.game, self.values, self.sent)[0]

    @property
    def pasted(self) -> str:
        text = Fields(self.values).one(PASTED)
        return text if text.strip() else ""

    @property
    def extras(self) -> str:
        return Fields(self.values).one(EXTRAS) if self.role == "manager" else ""

    @property
    def problems(self) -> list[Problem]:
        """All errors and warnings. A field that couldn't be read gets only that one error."""
        return self._problems(*read_form(self.game, self.values, self.sent))

    def _problems(self, orders: BaseOrders, unread: list[Problem]) -> list[Problem]:
        hidden = [problem.field for problem in unread]
        checked = self._check(orders)
        return unread + [p for p in checked if not any(is_under(p.field, path) for path in hidden)]

    @property
    def has_errors(self) -> bool:
        return not all(problem.warning for problem in self.problems)

    def _check(self, orders: BaseOrders) -> list[Problem]:
        problems = check_orders(self.club, self.state, self.session, orders)
        return [problem for problem in problems if not is_under(problem.field, PRESEASON_CHOICES)]

    @property
    def latest_number(self) -> int:
        return self.latest.number if self.latest else 0

    @property
    def replaces(self) -> int:
        return number(Fields(self.values).one("replaces")) or 0

    @property
    def is_stale(self) -> bool:
        return self.replaces != self.latest_number

    @property
    def is_as_sent(self) -> bool:
        if self.pasted or self.extras:
            return False
        if not self.may_read_latest or (self.latest and self.latest.is_carried):
            return False
        orders, unread = read_form(self.game, self.values, self.sent)
        return not unread and self._as_fields(orders) == self._as_fields(self.sent)

    # Keeping and sending it

    @property
    def plays_at_once(self) -> bool:
        """Whether sending is Continue, which also plays the session."""
        return self.game.is_solo and (self.season, self.session) == self.game.open_session.key

    @property
    def revision(self) -> str:
        return Fields(self.values).one("revision")

    @property
    def other_draft(self) -> Draft | None:
        """The draft, if it holds edits from another tab or device that this form hasn't seen."""
        return self.draft if self.draft and is_unseen(self.game, self.draft, self.values) else None

    def keep(self) -> None:
        """Save the form as a draft, unless that would erase a draft from another tab."""
        if self.other_draft:
            return
        if self.is_as_sent:
            self.discard()
            self.values["replaces"] = [str(self.latest_number)]
        else:
            self.draft = save_draft(self.club, self.user, self.season, self.session, self.values)
            self.values = self.values | {"revision": [self.draft.revision]}

    def discard(self) -> None:
        if self.draft and not self.other_draft:
            discard_draft(self.club, self.user, self.season, self.session)
            self.draft = None

    @property
    def reason(self) -> str:
        """Why the GM is entering these orders."""
        return Fields(self.values).one("reason")

    def _checked_reason(self) -> str:
        try:
            return str(forms.CharField(max_length=MAX_REASON).clean(self.reason))
        except forms.ValidationError:
            text = f"Give a reason of up to {MAX_REASON} characters, at the top of the form."
            raise Refused(text) from None

    def send(self, arrived: datetime) -> Orders | None:
        """None if there were only bids to send.

        The caller must have taken the game's lock before it made this form.
        """
        if self.pasted:
            raise Refused(NOT_USED)
        orders, unread = read_form(self.game, self.values, self.sent)
        refuse_errors(self._problems(orders, unread))
        version = self._send_with_extras(arrived) if self.extras else self._send(orders, arrived)
        if self.plays_at_once:
            note_who_picked(self.club, self.state, self.session, orders)
        self.discard()
        if any((each.season, each.session) < self.game.open_session.key for each in self.drafts):
            discard_missed_drafts(self.club, self.user)
        return version

    def _with_extras(self) -> Reading:
        read = read_sheet(self.club, self.season, self.session, self.extras)
        orders = read_form(self.game, self.values, read.sheet.orders or self.sent)[0]
        is_only_bids = read.sheet.orders is None and orders == self.sent and not self.fixtures
        return replace(read, sheet=replace(read.sheet, orders=None if is_only_bids else orders))

    def _send_with_extras(self, arrived: datetime) -> Orders | None:
        where = (self.club, self.season, self.session)
        try:
            read = self._with_extras()
            sent = send_reading(*where, read, by=self.user, arrived=arrived, replaces=self.replaces)
        except Refused as refusal:
            # No field of the form can show these, so they go at its top.
            refusal.problems = [replace(problem, field="") for problem in refusal.problems]
            raise
        return sent.orders

    def _send(self, orders: BaseOrders, arrived: datetime) -> Orders:
        def send() -> Orders:
            return send_checked_orders(
                self.club,
                self.state,
                self.session,
                orders,
                by=self.user,
                arrived=arrived,
                replaces=self.replaces,
                last=self.latest,
            )

        if self.role == "gm":
            return enter_orders(self.club, send, self._checked_reason(), self.user)
        return send()
