"""All that the site keeps about one person, for them to take away."""

from django.apps import apps
from django.contrib.auth.models import User

from leagues.documents import Data
from matches.order_checks import PRESEASON_CHOICES

ACCOUNT = ("username", "email", "date_joined", "last_login", "is_staff", "is_superuser")
CLUB = "club__game__slug club__name"
# Each part's model, its lookup to the person, and its fields. No key or digest is given, since
# the file may be passed on.
PARTS = {
    "email_addresses": ("account.EmailAddress", "user", "email verified"),
    "games_run": ("leagues.Game_gms", "user", "game__slug"),
    "solo_games": ("leagues.Game", "solo_player", "slug name rules turn"),
    "clubs_managed": ("clubs.Tenure", "user", f"{CLUB} earlier_name started_at ended_at"),
    "standing_in": ("clubs.StandIn", "user", CLUB),
    "applications": ("clubs.Application", "user", "game__slug name email message sent_at status"),
    "orders": ("matches.Orders", "sent_by", f"{CLUB} season session number sent_at data"),
    "bids": ("auctions.Bids", "sent_by", f"{CLUB} season session number sent_at data"),
    "drafts": ("matches.Draft", "user", f"{CLUB} season session saved_at values"),
    "saved_lineups": ("matches.SavedLineup", "user", f"{CLUB} name data"),
    "absences": ("matches.Absence", "given_by", f"{CLUB} season session given_at"),
    "challenges": (
        "matches.Challenge",
        "sent_by",
        "challenger__name opponent__name season session",
    ),
    "posts": ("community.Post", "author", "game__slug kind title body status written_at"),
    "messages_sent": ("community.Message", "sender", "game__slug recipient__username sent_at body"),
    "messages_received": (
        "community.Message",
        "recipient",
        "game__slug sender__username sent_at body",
    ),
    "votes": ("community.Vote", "voter", "game__slug poll choice"),
    "predictions": ("community.Prediction", "user", "game__slug match home_goals away_goals"),
    "mail_choices": ("leagues.Subscription", "user", "game__slug off"),
    "mail": ("leagues.Mail", "to", "game__slug kind queued_at state"),
    "account_mail": ("messaging.AccountMail", "to", "kind address queued_at state"),
    "reply_settings": ("messaging.ReplySetting", "tenure__user", "is_on addresses"),
    "replies": ("messaging.Reply", "sheet__setting__tenure__user", "sender arrived_at outcome"),
    "api_tokens": ("leagues.Token", "user", "game__slug name made_at used_on"),
    "moves_begun": ("gamemaster.MoveInDraft", "user", "slug changed_at"),
}


def personal_data(user: User) -> dict[str, object]:
    parts = {part: _rows(user, *source) for part, source in PARTS.items()}
    _remove_others_choices(user, parts["orders"])
    return {"account": {name: getattr(user, name) for name in ACCOUNT}, **parts}


def _rows(user: User, label: str, lookup: str, fields: str) -> list[Data]:
    rows = apps.get_model(label)._default_manager.filter(**{lookup: user}).order_by("pk")
    # A related row's field goes by that row's name: club__game__slug is "game".
    keys = [field.split("__")[-2:][0] for field in fields.split()]
    return [dict(zip(keys, row, strict=True)) for row in rows.values_list(*fields.split())]


def _remove_others_choices(user: User, orders: list[Data]) -> None:
    """A GM's or a stand-in's version carries the manager's preseason choices, which are sealed."""
    tenures = list(user.tenures.select_related("club__game"))
    for version in orders:
        was_manager = any(
            (tenure.club.game.slug, tenure.club.name) == (version["game"], version["club"])
            and tenure.started_at <= version["sent_at"] <= (tenure.ended_at or version["sent_at"])
            for tenure in tenures
        )
        if not was_manager:
            version["data"].pop(PRESEASON_CHOICES, None)
