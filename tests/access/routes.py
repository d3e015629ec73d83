"""Every route, and who gets in. Add a new one here, and to forms.py if it takes a POST."""

import re
from dataclasses import dataclass, replace

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.contrib.contenttypes.models import ContentType
from django.urls import URLResolver, get_resolver

from community.subjects import match_key
from tests.access.game_with_secrets import PEOPLE

ANYONE = frozenset(PEOPLE)
LOGGED_IN = ANYONE - {"visitor"}
MANAGERS = frozenset({"manager", "rival", "gm"})  # Each of their own club.
STAFF = frozenset({"gm", "other gm", "owner"})
NOBODY = frozenset()


def named(namespace, names):
    return [f"{namespace}{name}" for name in names.split()]


# A route with no name goes by its view's. Anyone else must be refused, or sent to log in.
GETS_IN = {
    ANYONE: [
        *named("", "health privacy robots"),
        *named("public:", "home game session zine replays feed guide log deadlines fairness csv"),
        *named("public:", "clubs club history jobs application join statement player search"),
        *named("public:", "tables season_tables competition fixtures season_fixtures match"),
        *named("public:", "replay likelihood leaders all_time_leaders season_leaders honours"),
        *named("public:", "seasons managers market auction deals transfers transfer_list"),
        *named("public:", "scouting picture link_preview colours chapter abbreviations"),
        *named("public:", "records club_records"),
        *named("desk:", "trades unsubscribe"),
        *named("manager:", "awards season_awards referees referee non_league"),
        *named("community:", "home newspapers newspaper blogs announcements forum rules wall"),
        *named("community:", "comments post polls predictions"),
        *named("api:", "RedirectView docs schema Games OneGame Seasons OneSeason Sessions"),
        *named("api:", "Commitments Competitions News Log Clubs OneClub Managers Ledger Players"),
        *named("api:", "OnePlayer Fixtures OneFixture Report Appearances Tables Honours Lots"),
        *named("api:", "Leaders Transfers Trades TransferList Posts Polls Predictions"),
        *named("api:", "PlayerTotals ManagerTotals Projections Records"),
        *named("account_", "login logout inactive signup email_verification_sent confirm_email"),
        *named("account_", "reset_password reset_password_done reset_password_from_key"),
        *named("account_", "reset_password_from_key_done confirm_login_code"),
        "admin:logout",
    ],
    LOGGED_IN: [
        *named("desk:", "settings feed_key new_token revoke_token play"),
        *named("account_", "email change_password set_password reauthenticate"),
        *named("account_", "data download delete"),
        *named("account_", "request_reauthentication_code confirm_reauthentication_code"),
        "community:conversation",
        "unsent_forms",
        "may_upload",
    ],
    MANAGERS: [
        "public:name_club",
        *named("desk:", "desk absence orders kit crest resign staffroom replies"),
        *named("desk:", "bids bids_cost propose computer_offers let_go advertise"),
        *named("desk:", "continue playing invite_friends delete_solo"),
        *named("manager:", "friendlies preseason"),
        *named("community:", "write messages"),
        *named("api:", "Me OwnNews OrdersView Suggestion Odds BidsView"),
    ],
    frozenset({"manager", "stand-in", "gm"}): ["desk:club_orders"],
    frozenset({"manager", "gm"}): ["community:edit"],
    frozenset({"manager"}): [
        *named("desk:", "versions receipt trade answer what_if"),
        "community:delete",
    ],
    frozenset({"gm"}): [
        *named("admin:", "console start pause run_now postpone options managers seat take_club"),
        *named("admin:", "withdraw_invitation accept_application decline_application dismiss"),
        *named("admin:", "make_vacant make_computer veto_names stand_in export undo audit"),
        "admin:reopen",
        *named(
            "admin:",
            "corrections correct_player correct_club correct_squads rule_settings divisions",
        ),
        *named("admin:", "rulings take_back points choose_match award_match add_player"),
        *named("admin:", "competitions rename_competition add_cup stop_cup"),
        *named("admin:", "lots edit_lot fines trades approve_trade outbox chat disconnect_chat"),
        *named("admin:", "veto_trade reverse_trade posts hide_post show_post polls close_poll"),
        *named("admin:", "choose_winner record_absence swap_venue move_match orders_and_absences"),
        *named("admin:", "workbook invite_all listed_manager remove_listed_manager"),
        *named("admin:", "identity crests remove_crest"),
        "mswl:prepare_non_league",
        "manager:draw_referees",
    ],
    frozenset({"other gm"}): ["admin:delete_game"],  # Asked of their game, which is unplayed.
    STAFF: [
        *named("admin:", "index login new_game move_in import password_change"),
        *named("admin:", "password_change_done jsi18n"),
        "may_upload_archive",
    ],
    frozenset({"owner"}): [
        *named("admin:", "reset_link backups adopt app_list auth_user_changelist"),
        *named("admin:", "auth_user_change auth_user_history sign_up go_online privacy"),
    ],
    NOBODY: [
        "public:match_file",  # This game seals them.
        "api:MatchFile",
        "api:no_such_address",
        "setup",  # It has been used.
        "admin:autocomplete",
        "admin:catch_all_view",
    ],
}
WHO = {name: people for people, names in GETS_IN.items() for name in names}

ONLY_IN = {
    "mswl": ["mswl:prepare_non_league"],
    "manager": [
        *named("manager:", "awards season_awards referees referee draw_referees non_league"),
        *named("manager:", "friendlies preseason"),
    ],
}


@dataclass(frozen=True)
class RouteCase:
    name: str
    url: str
    who: frozenset[str]


def routes(patterns=None, prefix="/", namespace=""):
    """The name and pattern of each, from the URL resolver."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            inner = f"{each.namespace}:" if each.namespace else namespace
            yield from routes(each.url_patterns, pattern, inner)
        else:
            view = getattr(each.callback, "view_class", each.callback)
            yield namespace + (each.name or view.__name__), pattern


def route_cases(scenario):
    """Each route, aimed at the manager's things, and some again at their other secrets."""
    usual, special, whole = (
        _usual_parts(scenario),
        _special_parts(scenario),
        _whole_addresses(scenario),
    )
    others = [
        name for rules, names in ONLY_IN.items() if rules != scenario.game.rules for name in names
    ]

    def case(name, pattern, who, /, **parts):
        parts = usual | special.get(name, {}) | parts
        url = whole.get(name) or re.sub(r"<\w+:(\w+)>", lambda at: str(parts[at[1]]), pattern)
        return RouteCase(name, url, NOBODY if name in others else frozenset(who))

    again = _asked_again(scenario)
    first = [case(name, pattern, WHO[name]) for name, pattern in routes()]
    cases = first + [
        case(name, pattern, who, **parts)
        for name, pattern in routes()
        for who, parts in again.get(name, [])
    ]
    sheets = [each for each in cases if each.name in ("api:OrdersView", "api:Suggestion")]
    return cases + [replace(each, url=f"{each.url}?format=txt") for each in sheets]


def _usual_parts(scenario):
    season, session = scenario.now
    return {
        "slug": scenario.game.slug,
        "season": season,
        "session": session,
        "club": scenario.club.number,
        "player": scenario.player.number,
        "fixture": scenario.played.number,
        "referee": scenario.played.referee,
        "number": 1,
        "post": scenario.post.number,
        "poll": 1,
        "username": scenario.partner.manager.username,
        "invitation": scenario.invitation.pk,
        "application": scenario.application.pk,
        "account": scenario.users["manager"].pk,
        "name": "ledger",
        "part": "match",
        "rules": scenario.game.rules,
    }


def _special_parts(scenario):
    free, offer = {"club": scenario.free_club.number}, {"number": scenario.offer.number}
    non_league = scenario.game.clubs.filter(seat="non-league").first() or scenario.club
    return {
        "public:session": {"session": scenario.played_session},
        "public:replays": {"session": scenario.played_session},
        "desk:revoke_token": {"token": scenario.token.pk},
        "desk:unsubscribe": {"key": scenario.subscription.key, "kind": "report"},
        "public:application": {"token": scenario.application.token},
        "public:join": {"token": scenario.invitation.token},
        "public:competition": {"key": scenario.played.competition.key},
        "public:picture": {"key": scenario.club.crest},
        "public:chapter": {"key": "market"},
        "public:abbreviations": {"rules": scenario.game.rules},
        "public:colours": {"colour": "7a1f3d"},
        "desk:trade": offer,
        "desk:answer": offer,
        "community:comments": {"about": "match", "key": match_key(scenario.played)},
        "community:write": {"kind": "article"},
        "setup": {"token": scenario.setup_token},
        "api:OnePlayer": {"number": scenario.player.number},
        "api:Report": {"number": scenario.played.number},
        "api:MatchFile": {"number": scenario.played.number},
        "admin:take_club": free,
        "admin:listed_manager": {"club": scenario.listed.club.number},
        "admin:remove_listed_manager": {"club": scenario.listed.club.number},
        "admin:make_vacant": free,
        "admin:make_computer": free,
        "mswl:prepare_non_league": {"club": non_league.number},
        "admin:edit_lot": {"number": scenario.lot.number},
        "admin:approve_trade": {"number": scenario.agreed.number},
        "admin:veto_trade": {"number": scenario.agreed.number},
        "admin:reverse_trade": {"number": scenario.deal.number},
        "admin:show_post": {"post": scenario.hidden.number},
        "admin:choose_winner": {"key": scenario.ballot},
        "admin:delete_game": {"slug": scenario.other_game.slug},
        "admin:adopt": {"slug": scenario.other_game.slug},
    }


def _whole_addresses(scenario):
    """For the routes that are regular expressions, or need a query."""
    cat = scenario.partner.manager
    invitations = ContentType.objects.get_for_model(scenario.invitation).pk  # For "View on site".
    confirm = EmailConfirmationHMAC(EmailAddress.objects.get(user=scenario.users["rival"])).key
    reset = f"{user_pk_to_url_str(cat)}-{default_token_generator.make_token(cat)}"
    return {
        "account_confirm_email": f"/accounts/confirm-email/{confirm}/",
        "account_reset_password_from_key": f"/accounts/password/reset/key/{reset}/",
        "api:no_such_address": f"/api/v1/games/{scenario.game.slug}/messages/",
        "desk:propose": f"/games/{scenario.game.slug}/trades/new/?with={scenario.partner.number}",
        "admin:app_list": "/admin/auth/",
        "admin:catch_all_view": f"/admin/r/{invitations}/{scenario.invitation.pk}/",
    }


def _asked_again(scenario):
    """Who gets in when a route is aimed at something else, and the parts that aim it."""
    later, played = {"session": scenario.later}, {"session": scenario.played_session}
    former, other = {"session": scenario.former_session}, {"slug": scenario.other_game.slug}
    private = {"number": scenario.offer.number}
    return {
        "desk:orders": [(MANAGERS, later)],
        "desk:club_orders": [(WHO["desk:club_orders"], later)],
        "desk:versions": [({"manager"}, played), ({"manager", "dismissed"}, former)],
        "desk:receipt": [({"manager"}, later), ({"manager"}, played), ({"dismissed"}, former)],
        "public:match": [(ANYONE, {"fixture": scenario.fixture.number})],
        "api:OrdersView": [(MANAGERS, later), (MANAGERS, played), (MANAGERS, former)],
        "desk:trade": [
            ({"manager", "gm"}, {"number": scenario.agreed.number}),
            (ANYONE, {"number": scenario.deal.number}),
            ({"rival"}, {"number": scenario.former_offer.number}),
        ],
        "community:post": [
            (ANYONE, {"post": post.number}) for post in (scenario.hidden, scenario.topic)
        ],
        "community:comments": [(NOBODY, {"about": "trade", "key": scenario.offer.number})],
        "community:write": [({"gm"}, {"kind": "announcement"})],
        "public:csv": [(ANYONE, {"name": name}) for name in ("results", "tables", "squads")],
        "admin:veto_trade": [(NOBODY, private)],
        # This game's things, at the address of another game.
        "public:join": [(NOBODY, other)],
        "public:application": [(NOBODY, other)],
        "admin:accept_application": [(NOBODY, other)],
        "api:Me": [(NOBODY, other)],
    }
