"""A good POST for every route that takes one, so that refusing it means something."""

from collections.abc import Callable
from dataclasses import dataclass, field

from clubs.seats import hand_over
from gamemaster.club_names import choose_names
from gamemaster.controls import pause
from leagues.documents import to_data
from tests.access.routes import ANYONE, LOGGED_IN, MANAGERS, STAFF
from tests.order_forms import FormFields

KIT = {"pattern": "plain", "shirt": "red", "trim": "white", "shorts": "white"}
WHY = {"reason": "A reason"}
TEXT = {"title": "A headline", "body": "Some words"}
PASSWORD = "a long password"


@dataclass(frozen=True)
class Sending:
    """What is typed over the fields that the page gives its sender."""

    route: str
    sender: str
    typed: dict = field(default_factory=dict)
    # Who else changes something by sending the same, each in their own name.
    others: frozenset[str] = frozenset()
    changes: bool = True
    first: Callable[[], object] = lambda: None  # What must happen before it can work.

    def data(self, caller, url):
        if url.startswith("/api/"):
            return self.typed
        page = caller.knock(url).text
        if "move" in self.typed:  # One of several forms on the page.
            move = f'name="move" value="{self.typed["move"]}"'
            page = next(form for form in page.split("<form") if move in form)
        values = FormFields(page).values
        # With this mark, anyone else's copy would be stopped before the view could refuse it.
        values.pop("form_author", None)
        return values | self.typed


def sendings(world):
    return [*_accounts(world), *_managers(world), *_community(world), *_console(world)]


def _accounts(world):
    new = {"password1": "another long one", "password2": "another long one"}
    applicant = {"name": "Yves", "email": "yves@example.org", "message": "Please"}
    seatless = ANYONE - MANAGERS
    yield Sending("account_login", "visitor", {"login": "bob", "password": PASSWORD}, changes=False)
    yield Sending("account_confirm_email", "visitor", others=ANYONE)
    yield Sending("account_reset_password", "visitor", {"email": "bob@example.org"}, changes=False)
    yield Sending("account_reauthenticate", "manager", {"password": PASSWORD}, changes=False)
    yield Sending("account_change_password", "manager", {"oldpassword": PASSWORD} | new, LOGGED_IN)
    yield Sending(
        "account_email", "manager", {"email": "new@example.org", "action_add": ""}, LOGGED_IN
    )
    yield Sending("desk:settings", "manager", {"report": ""}, LOGGED_IN)
    yield Sending("desk:new_token", "manager", {"name": "Another"}, LOGGED_IN)
    yield Sending("desk:revoke_token", "manager")
    yield Sending("desk:unsubscribe", "visitor", others=ANYONE)
    yield Sending("public:jobs", "visitor", applicant, seatless)
    yield Sending("public:join", "stand-in", {"name": "Newtown"}, seatless - {"visitor"})


def _managers(world):
    season, session = world.now
    now = {"season": season, "session": session}
    orders, lot = to_data(world.orders), world.lot
    bid = {f"amount-{lot.number}": lot.reserve + 2}
    yield Sending("public:name_club", "manager", {"name": "Newtown"}, MANAGERS)
    yield Sending("desk:resign", "manager", WHY | {"sure": "on"}, MANAGERS)
    yield Sending("desk:kit", "manager", KIT, MANAGERS)
    yield Sending("desk:absence", "manager", {"away": world.later}, MANAGERS)
    name = {f"m{world.fixture.number}-name": "Best", "do": f"save:{world.fixture.number}"}
    yield Sending("desk:orders", "manager", name)
    yield Sending("desk:club_orders", "stand-in", {"do": "pick-all"})
    yield Sending("desk:bids", "manager", bid)
    yield Sending("desk:bids_cost", "manager", bid, changes=False)
    terms = {
        "proposer.cash": 10,
        "partner.players": world.wanted.number,
        "message": "Well?",
    }
    yield Sending("desk:propose", "manager", terms, MANAGERS)
    yield Sending("desk:answer", "manager", now | {"answer": "withdraw", "why": "No"})
    yield Sending("desk:let_go", "manager")
    yield Sending("desk:advertise", "manager", {"asking": "100", "note": "Keen"})
    blank = to_data(world.game.rulebook.Orders())
    yield Sending("api:Orders", "manager", {"replaces": 1, "orders": blank})
    yield Sending("api:Odds", "manager", {"fixture": 0, "orders": orders}, changes=False)
    bids = [{"lot": lot.number, "amount": lot.reserve + 2, "name": ""}]
    yield Sending("api:Bids", "manager", {"replaces": 1, "bids": bids})
    if world.game.rules == "mswl":
        youth = {"move": "discover", "position": "Df"}
        yield Sending("desk:staffroom", "manager", youth, MANAGERS)
    else:
        youth = {"move": "youth", "position": "DF", "name": "Newboy"}
        yield Sending("desk:staffroom", "manager", youth, MANAGERS)
        friendly = {"move": "challenge", "opponent": world.partner.number, "ground": "home"}
        yield Sending("manager:friendlies", "manager", friendly, MANAGERS)


def _community(world):
    for route in ("wall", "comments", "post", "write", "conversation"):
        yield Sending(f"community:{route}", "manager", TEXT, MANAGERS)
    yield Sending("community:edit", "manager", TEXT, frozenset({"gm"}))
    yield Sending("community:delete", "manager")
    yield Sending("community:polls", "manager", {"poll": "1", "choice": 2}, MANAGERS)
    goals = {f"home-{world.game.predictions.get().match}": 3}
    yield Sending("community:predictions", "manager", goals, MANAGERS)


def _console(world):
    game, free, ann = world.game, world.free_club, world.users["manager"]
    names = {"name": "Newtown", "stadium": "", "nickname": ""}
    typed = {
        "pause run_now postpone withdraw_invitation decline_application accept_application": {},
        "make_vacant approve_trade hide_post show_post close_poll": {},
        "dismiss undo veto_trade reverse_trade": WHY,
        "options": {"name": "Renamed"},
        "managers": {"places": 1, "note": "For Yves"},
        "stand_in": {"user": "bob"},
        "correct_player correct_club": WHY | {"name": "Newname"},
        "divisions": {"league_1": "8"},
        "fines": WHY | {"club": world.club.number, "kind": "fine", "currency": "k", "amount": 5},
        "polls": {"question": "Mondays?", "answers": "Yes\nNo"},
        "choose_winner": {"club": world.club.number},
    }
    for routes, fields in typed.items():
        yield from (Sending(f"admin:{route}", "gm", fields) for route in routes.split())
    for route in ("export", "audit", "outbox", "rule_settings", "edit_lot"):
        yield Sending(f"admin:{route}", "gm", changes=False)
    if game.rules == "mswl":
        yield Sending("mswl:prepare_non_league", "gm", changes=False)
    else:
        yield Sending("manager:draw_referees", "gm")
    away, no_notice = {"away": world.later}, world.club.absences.all().delete
    yield Sending("admin:record_absence", "gm", away, first=no_notice)
    yield Sending("admin:start", "gm", first=lambda: pause(game))
    yield Sending("admin:make_computer", "gm", first=lambda: hand_over(free, "vacant"))
    yield Sending("admin:veto_names", "gm", WHY, first=lambda: choose_names(world.club, ann, names))
    his_own = game.clubs.filter(pk=world.gms_club.pk)
    yield Sending("admin:take_club", "gm", first=lambda: his_own.update(manager=None))
    yield Sending("admin:delete_game", "other gm")
    yield Sending("admin:adopt", "owner", first=world.other_game.gms.clear)
    yield Sending("admin:reset_link", "owner")
    yield Sending("admin:auth_user_change", "owner", {"is_staff": "on"})
    yield Sending("admin:new_game", "gm", {"name": "Third", "clubs": 4}, STAFF)
    yield Sending("admin:move_in", "gm", {"name": "Third"}, changes=False)
    yield Sending("admin:import", "gm", {"slug": "third"}, changes=False)
