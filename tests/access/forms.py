"""A good POST for every route that takes one, so that refusing it means something."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils import timezone

from clubs.seats import hand_over
from community.subjects import match_key
from engine.competitions.records import OwnCup
from gamemaster.club_names import choose_names
from gamemaster.controls import pause
from gamemaster.rulings.competitions import add_cup
from gamemaster.rulings.results import adjust_points
from leagues.documents import to_data
from tests.access.routes import ANYONE, LOGGED_IN, MANAGERS, STAFF
from tests.order_forms import FormFields

KIT = {"pattern": "plain", "shirt": "red", "trim": "white", "shorts": "white"}
WHY = {"reason": "A reason"}
TEXT = {"title": "A headline", "body": "Some words"}
PASSWORD = "a long password"


@dataclass(frozen=True)
class FormPost:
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
        page = caller.request(url).text
        if "move" in self.typed:  # One of several forms on the page.
            move = f'name="move" value="{self.typed["move"]}"'
            page = next(form for form in page.split("<form") if move in form)
        values = FormFields(page).values
        # With this mark, anyone else's copy would be stopped before the view could refuse it.
        values.pop("form_author", None)
        return values | self.typed


def form_posts(scenario):
    return [*_accounts(scenario), *_managers(scenario), *_community(scenario), *_console(scenario)]


def _accounts(scenario):
    new = {"password1": "another long one", "password2": "another long one"}
    applicant = {"name": "Yves", "email": "yves@example.org", "message": "Please"}
    seatless = ANYONE - MANAGERS
    yield FormPost(
        "account_login", "visitor", {"login": "bob", "password": PASSWORD}, changes=False
    )
    yield FormPost("account_confirm_email", "visitor", others=ANYONE)
    yield FormPost("account_reset_password", "visitor", {"email": "bob@example.org"}, changes=False)
    yield FormPost("account_reauthenticate", "manager", {"password": PASSWORD}, changes=False)
    yield FormPost("account_change_password", "manager", {"oldpassword": PASSWORD} | new, LOGGED_IN)
    yield FormPost(
        "account_email", "manager", {"email": "new@example.org", "action_add": ""}, LOGGED_IN
    )
    # The only owner can't leave.
    yield FormPost("account_delete", "manager", {"password": PASSWORD}, LOGGED_IN - {"owner"})
    yield FormPost("desk:settings", "manager", {"report": ""}, LOGGED_IN)
    yield FormPost("desk:new_token", "manager", {"name": "Another"}, LOGGED_IN)
    yield FormPost("desk:play", "manager", {"club": 1}, LOGGED_IN)
    yield FormPost("desk:feed_key", "manager", others=LOGGED_IN)
    yield FormPost("desk:replies", "manager", {"addresses": "a@example.org"}, MANAGERS)
    yield FormPost("desk:revoke_token", "manager")
    yield FormPost("desk:unsubscribe", "visitor", others=ANYONE)
    yield FormPost("public:jobs", "visitor", applicant, seatless)
    yield FormPost("public:join", "stand-in", {"name": "Newtown"}, seatless - {"visitor"})


def _managers(scenario):
    season, session = scenario.now
    now = {"season": season, "session": session}
    orders, lot = to_data(scenario.orders), scenario.lot
    bid = {f"amount-{lot.number}": lot.reserve + 2}
    yield FormPost("public:name_club", "manager", {"name": "Newtown"}, MANAGERS)
    yield FormPost("desk:resign", "manager", WHY | {"sure": "on"}, MANAGERS)
    yield FormPost("desk:kit", "manager", KIT, MANAGERS)
    yield FormPost("desk:crest", "manager", {"drop": ""})
    yield FormPost("desk:absence", "manager", {"away": scenario.later}, MANAGERS)
    name = {f"m{scenario.fixture.number}-name": "Best", "do": f"save:{scenario.fixture.number}"}
    yield FormPost("desk:orders", "manager", name)
    yield FormPost("desk:club_orders", "stand-in", {"do": "pick-all"})
    yield FormPost("desk:bids", "manager", bid)
    yield FormPost("desk:bids_cost", "manager", bid, changes=False)
    terms = {
        "proposer.cash": 10,
        "partner.players": scenario.wanted.number,
        "message": "Well?",
    }
    yield FormPost("desk:propose", "manager", terms, MANAGERS)
    yield FormPost("desk:answer", "manager", now | {"answer": "withdraw", "why": "No"})
    yield FormPost("desk:computer_offers", "manager", {"offers": "off"}, MANAGERS)
    yield FormPost("desk:let_go", "manager")
    yield FormPost("desk:what_if", "manager", changes=False)
    yield FormPost("desk:advertise", "manager", {"asking": "100", "note": "Keen"})
    blank = to_data(scenario.game.rulebook.Orders())
    yield FormPost("api:OrdersView", "manager", {"replaces": 1, "orders": blank})
    yield FormPost("api:Odds", "manager", {"fixture": 0, "orders": orders}, changes=False)
    bids = [{"lot": lot.number, "amount": lot.reserve + 2, "name": ""}]
    yield FormPost("api:BidsView", "manager", {"replaces": 1, "bids": bids})
    if scenario.game.rules == "mswl":
        youth = {"move": "discover", "position": "Df"}
        yield FormPost("desk:staffroom", "manager", youth, MANAGERS)
    else:
        youth = {"move": "youth", "position": "DF", "name": "Newboy"}
        yield FormPost("desk:staffroom", "manager", youth, MANAGERS)
        friendly = {"move": "challenge", "opponent": scenario.partner.number, "ground": "home"}
        yield FormPost("manager:friendlies", "manager", friendly, MANAGERS)


def _community(scenario):
    for route in ("wall", "comments", "post", "write", "conversation"):
        yield FormPost(f"community:{route}", "manager", TEXT, MANAGERS)
    yield FormPost("community:edit", "manager", TEXT, frozenset({"gm"}))
    yield FormPost("community:delete", "manager")
    yield FormPost("community:polls", "manager", {"poll": "1", "choice": 2}, MANAGERS)
    goals = {f"home-{scenario.game.predictions.get().match}": 3}
    yield FormPost("community:predictions", "manager", goals, MANAGERS)


def _console(scenario):
    game, free, ann = scenario.game, scenario.free_club, scenario.users["manager"]
    names = {"name": "Newtown", "stadium": "", "nickname": ""}
    typed = {
        "pause run_now postpone withdraw_invitation decline_application accept_application": {},
        "make_vacant approve_trade hide_post show_post close_poll": {},
        "dismiss undo veto_trade reverse_trade": WHY,
        "identity": {"colour": "#7a1f3d", "welcome": "Hello"},
        "remove_crest": WHY,
        "chat": {"topics": "results"},
        "disconnect_chat": {},
        "options": {"name": "Renamed"},
        "managers": {"places": 1, "note": "For Yves"},
        "stand_in": {"user": "bob"},
        "correct_player correct_club": WHY | {"name": "Newname"},
        "add_player": WHY | {"name": "Al New", "club": scenario.club.number, "age": 2, "skill": 2},
        "divisions": {"league_1": "8"},
        "fines": WHY | {"club": scenario.club.number, "kind": "fine", "currency": "k", "amount": 5},
        "polls": {"question": "Mondays?", "answers": "Yes\nNo"},
        "points": WHY | {"club": f"division-1:{scenario.club.number}", "points": 3},
        "award_match": WHY | {"winner": scenario.club.number},
        "choose_winner": {"club": scenario.club.number},
    }
    for routes, fields in typed.items():
        yield from (FormPost(f"admin:{route}", "gm", fields) for route in routes.split())
    for route in ("export", "audit", "outbox", "correct_squads", "rule_settings", "edit_lot"):
        yield FormPost(f"admin:{route}", "gm", changes=False)
    if game.rules == "mswl":
        yield FormPost("mswl:prepare_non_league", "gm", changes=False)
    else:
        yield FormPost("manager:draw_referees", "gm")
    away, no_notice = {"away": scenario.later}, scenario.club.absences.all().delete
    yield FormPost("admin:record_absence", "gm", away | WHY, first=no_notice)
    match = WHY | {"match": match_key(scenario.fixture)}
    yield FormPost("admin:swap_venue", "gm", match)
    yield FormPost("admin:move_match", "gm", match | {"to": scenario.later})
    deduction = game, scenario.now, "division-1", scenario.club.number, -1, "Late", game.gms.get()
    yield FormPost("admin:take_back", "gm", WHY, first=lambda: adjust_points(*deduction))
    yield FormPost(
        "admin:rename_competition", "gm", WHY | {"competition": "division-1", "name": "Top"}
    )
    cup = {"name": "Vase", "seasons": "next", "divisions": ["division-1"], "sessions": "3, 4, 5"}
    yield FormPost(
        "admin:add_cup", "gm", WHY | cup | {"venue": "home", "decider": "shootout", "currency": "k"}
    )
    plate = OwnCup(
        key="", name="Plate", first_season=2, divisions=("division-1",), sessions=(1, 2, 3)
    )
    planned = game, scenario.now, plate, "A tradition", game.gms.get()
    yield FormPost(
        "admin:stop_cup", "gm", WHY | {"cup": "cup-plate"}, first=lambda: add_cup(*planned)
    )
    undone = {"season": scenario.now[0], "session": scenario.now[1], "deadline": timezone.now()}
    reopening = WHY | {"clubs": scenario.club.number}
    yield FormPost("admin:reopen", "gm", reopening, first=lambda: game.undone_runs.create(**undone))
    yield FormPost("admin:start", "gm", first=lambda: pause(game))
    yield FormPost("admin:make_computer", "gm", first=lambda: hand_over(free, "vacant"))
    yield FormPost(
        "admin:veto_names", "gm", WHY, first=lambda: choose_names(scenario.club, ann, names)
    )
    his_own = game.clubs.filter(pk=scenario.gms_club.pk)
    yield FormPost("admin:take_club", "gm", first=lambda: his_own.update(manager=None))
    for route in ("invite_all", "listed_manager", "remove_listed_manager"):
        yield FormPost(f"admin:{route}", "gm")
    yield FormPost("admin:delete_game", "other gm")
    yield FormPost("admin:adopt", "owner", first=scenario.other_game.gms.clear)
    yield FormPost("admin:reset_link", "owner")
    yield FormPost("admin:privacy", "owner", {"text": "Ask Olive."})
    yield FormPost("admin:sign_up", "owner", {"is_open": "on"})
    yield FormPost("admin:auth_user_change", "owner", {"is_staff": "on"})
    yield FormPost("admin:new_game", "gm", {"name": "Third", "clubs": 4}, STAFF)
    yield FormPost("admin:move_in", "gm", {"name": "Third"}, changes=False)
    yield FormPost("admin:import", "gm", {"slug": "third"}, changes=False)
