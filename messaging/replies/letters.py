"""The mail of orders by reply. As in `messaging.letters`, None means that it is out of date."""

from django.conf import settings
from django.utils import timezone

from auctions.team_sheets import current_sheet
from leagues.models import Mail
from leagues.models.season import SessionKey
from matches.closed_orders import why_closed
from matches.missing_orders import missing_clubs
from matches.models import Version
from matches.queries import involving
from messaging.letters import Context, coming_session
from messaging.models import Reply, ReplySetting
from messaging.replies.codes import issue_code
from messaging.replies.switch import live_settings


def team_sheet(mail: Mail) -> Context | None:
    setting, session = _setting(mail), mail.game.open_session
    if setting is None or session.pk != mail.about or session.is_closed(timezone.now()):
        return None
    club = setting.tenure.club
    if why_closed(club, session.key):
        return None
    return {"club": club, **coming_session(mail.game, involving(club))}


def answer(mail: Mail) -> Context | None:
    setting = _setting(mail)
    reply = Reply.objects.filter(pk=mail.about or 0, sheet__setting=setting).first()
    if setting is None or reply is None:
        return None
    club, key = setting.tenure.club, (reply.sheet.season, reply.sheet.session)
    is_open = key == mail.game.open_session.key
    context: Context = {
        "club": club,
        "reply": reply,
        "is_missing": is_open and missing_clubs(mail.game).contains(club),
    }
    if reply.outcome == Reply.Outcome.REFUSED and reply.text:
        context["sheet"] = reply.text
    return context


def with_code(mail: Mail, context: Context) -> Context:
    """Add a sheet and its code to a mail that a manager might answer with orders."""
    setting = _setting(mail)
    about = _about(mail, context) if setting else None
    if setting is None or about is None or context["club"] != setting.tenure.club:
        return context
    (key, kind), session = about, mail.game.open_session
    if key < session.key or key[0] != session.season or session.is_closed(timezone.now()):
        return context
    if why_closed(setting.tenure.club, key):
        return context
    sheet = str(context.get("sheet") or current_sheet(setting.tenure.club, *key))
    assert settings.INBOX
    code = issue_code(setting, key, kind, sheet)
    return context | {"sheet": sheet, "code": code, "reply_to": settings.INBOX.address}


def _about(mail: Mail, context: Context) -> tuple[SessionKey, str] | None:
    """The session, and what the sheet comes with. A report has no code: people forward it."""
    reply, version = context.get("reply"), context.get("version")
    if mail.kind in ("sheet", "reminder"):
        return mail.game.open_session.key, mail.kind
    if isinstance(version, Version) and "sheet" in context:
        return (version.season, version.session), mail.kind
    if isinstance(reply, Reply) and reply.outcome != Reply.Outcome.STRANGER:
        return (reply.sheet.season, reply.sheet.session), reply.outcome
    return None


def _setting(mail: Mail) -> ReplySetting | None:
    own = live_settings().filter(tenure__club__game=mail.game, tenure__user=mail.to)
    return own.select_related("tenure__club__game").first()
