"""Alerts for the top of the GM's console. In an ordinary week there are none."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.text import get_text_list
from django.utils.timesince import timesince

from auctions.models import Offer
from clubs.listed_managers import listed_managers
from clubs.models import Application, Tenure
from clubs.models.tenure import VETO_NOTICE
from engine.moving_in import TOPIC as MOVING_IN
from engine.names.clubs import Names
from gamemaster.planning import why_no_trading
from gamemaster.uptime import disk_is_full, last_sweep, sweeps_have_stopped
from hosting.backups.retention import backups, is_stale
from leagues.chat import channel_of
from leagues.models import Game, Mail
from messaging.outbox import any_server_trouble, server_trouble
from messaging.replies.polling import mailbox_trouble

STUCK = timedelta(minutes=15)


@dataclass(frozen=True)
class Alert:
    text: str
    level: str = "warning"  # The CSS class of its notice: error, warning or info.
    link: str = ""
    link_text: str = ""
    details: tuple[str, ...] = ()  # These are folded away under the text.


def held_or_failing(game: Game) -> Iterator[Alert]:
    session = game.open_session
    if game.status == Game.Status.HELD:
        advice = "Postpone it to give managers more time, or run it now."
        yield Alert(f"{session.name} is held. {game.hold_reason} {advice}", "error")
    elif game.status == Game.Status.RUNNING and session.attempts > 1:
        yield Alert(f"The run of {session.in_sentence} failed, and is being tried again.", "error")


def site_faults() -> Iterator[Alert]:
    """Faults that stop every game on the site."""
    if disk_is_full():
        yield Alert(
            "The site's disk is almost full. Once it is, nothing can be saved until the site's "
            "host makes room.",
            "error",
        )
    if sweeps_have_stopped():
        last = last_sweep()
        silent = f"has been silent for {timesince(last)}" if last else "has never run"
        yield Alert(
            f"The worker that plays sessions {silent}. No deadline will fire until the site's "
            "host starts it.",
            "error",
        )


def mail(game: Game) -> Iterator[Alert]:
    outbox = reverse("admin:outbox", args=[game.slug]), "See the outbox"
    waiting = game.mail.filter(state=Mail.State.WAITING)
    if not settings.MAIL_CONFIGURED:
        yield Alert(
            "This site sends no mail, so managers get no reminders or results by mail, and only "
            "its owner can reset a password. Mail stays in the outbox until the host runs "
            "farpost configure, or sets EMAIL_URL.",
            "info",
            *outbox,
        )
    elif trouble := server_trouble(waiting):
        text = f"{trouble} The mail is kept for a week, and tried again. Tell the site's host."
        yield Alert(text, "warning", *outbox)
    elif stuck := waiting.filter(queued_at__lt=timezone.now() - STUCK).count():
        text = f"Mail is stuck: {stuck} unsent after a quarter of an hour or more."
        yield Alert(text, "warning", *outbox)


def group_chat(game: Game) -> Iterator[Alert]:
    channel = channel_of(game)
    if channel and channel.trouble:
        link = reverse("admin:chat", args=[game.slug])
        yield Alert(
            f"The group chat is failing. {channel.trouble}", "warning", link, "See the chat"
        )


def mailbox(advice: str) -> Iterator[Alert]:
    if trouble := mailbox_trouble():
        yield Alert(f"Orders by reply are not being read. {trouble} {advice}")


def engine_notices(game: Game) -> Iterator[Alert]:
    """The last run's notices for the GM, and each present manager's latest NMR warning."""
    first = game.sessions.filter(season=game.open_session.season)[0]
    present = Tenure.objects.filter(club__game=game, last_turn=None)
    arrived = dict(present.values_list("club__number", "first_turn"))
    notices = list(
        game.notices.filter(turn__gte=first.turn, audience="gm").exclude(topic=MOVING_IN)
    )
    yield from (Alert(each.text) for each in notices if not each.club and each.turn == game.turn)
    for club, notice in {each.club: each for each in notices if each.club}.items():
        if club in arrived and notice.turn >= max(arrived[club], first.run_turn):
            level = "warning" if notice.turn == game.turn else "info"
            seat = reverse("admin:seat", args=[game.slug, club])
            yield Alert(notice.text, level, seat, "See the club's seat")


def notes_of_the_move(game: Game) -> Iterator[Alert]:
    """The GM has read these in the preview, and they need no action."""
    notes = game.notices.filter(turn=game.turn, audience="gm", topic=MOVING_IN)
    if texts := tuple(notes.values_list("text", flat=True)):
        yield Alert("What the site filled in when the league moved in", "info", details=texts)


def trades_to_approve(game: Game) -> Iterator[Alert]:
    if waiting := game.offers.filter(status=Offer.Status.AGREED).count():
        text = "A trade awaits" if waiting == 1 else f"{waiting} trades await"
        link = reverse("admin:trades", args=[game.slug])
        yield Alert(f"{text} your approval.", link=link, link_text="Approve or veto")


def applications(game: Game) -> Iterator[Alert]:
    if waiting := game.applications.filter(status=Application.Status.WAITING).count():
        text = f"Job Centre applications waiting: {waiting}."
        yield Alert(text, "warning", reverse("admin:managers", args=[game.slug]), "Answer")


def uninvited_managers(game: Game) -> Iterator[Alert]:
    if waiting := listed_managers(game).filter(invitation=None).count():
        text = f"Managers from your clubs sheet who have not been invited yet: {waiting}."
        yield Alert(text, "info", reverse("admin:managers", args=[game.slug]), "Invite them")


def new_vacancies(game: Game) -> Iterator[Alert]:
    """Each is shown for a week or until it is filled, since the site may send no mail."""
    since = timezone.now() - timedelta(weeks=1)
    left = Tenure.objects.filter(club__game=game, club__seat="vacant", ended_at__gte=since)
    latest = {each.club_id: each for each in left.filter(club__active=True).select_related("club")}
    for tenure in latest.values():
        seat = reverse("admin:seat", args=[game.slug, tenure.club.number])
        yield Alert(f"{tenure.name} has left {tenure.club}.", "info", seat, "Find a manager")


def new_names(game: Game) -> Iterator[Alert]:
    """New club names need no approval. Each is shown for a week, so that the GM can veto it."""
    since = timezone.now() - VETO_NOTICE
    tenures = Tenure.objects.filter(club__game=game, last_turn=None, renamed_at__gte=since)
    for tenure in tenures.select_related("club"):
        club = tenure.club
        names = [
            getattr(club, each.name) for each in fields(Names) if each.name in tenure.former_names
        ]
        text = f"{tenure.name} has chosen {get_text_list(names, 'and')}"
        text += "." if "name" in tenure.former_names else f" for {club}."
        yield Alert(
            text, "info", reverse("admin:veto_names", args=[game.slug, club.number]), "Veto"
        )


def trading_window(game: Game) -> Iterator[Alert]:
    if warning := why_no_trading(game):
        level = "warning" if game.status == Game.Status.WAITING else "info"
        yield Alert(warning, level, reverse("admin:options", args=[game.slug]), "Change the rhythm")


def stale_backup(game: Game) -> Iterator[Alert]:
    made = backups()
    if made and is_stale(made):
        yield Alert(
            f"The site has not been backed up for {timesince(made[-1].made_at)}. Tell its host, "
            "and meanwhile export the game."
        )


def alerts(game: Game) -> list[Alert]:
    return [
        *site_faults(),
        *held_or_failing(game),
        *engine_notices(game),
        *applications(game),
        *uninvited_managers(game),
        *notes_of_the_move(game),
        *trading_window(game),
        *new_vacancies(game),
        *new_names(game),
        *trades_to_approve(game),
        *mail(game),
        *mailbox("A session will be held if they may be missing. Tell the site's host."),
        *group_chat(game),
        *stale_backup(game),
    ]


def owner_alerts() -> Iterator[Alert]:
    """Alerts for the list of games, because an owner may never open a game's console."""
    yield from site_faults()
    yield from mailbox(
        "Run farpost configure, or check INBOX_URL. The site's log has the server's own words."
    )
    if trouble := any_server_trouble():
        yield Alert(
            f"{trouble} The mail is kept for a week, and tried again. Run farpost configure, or "
            "check EMAIL_URL and FARPOST_MAIL_FROM. Check any daily quota too. The site's log has "
            "the server's own words."
        )
