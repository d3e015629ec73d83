"""What a site needs before managers rely on it. `farpost doctor` and Go online both show this."""

import ctypes
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail.backends.smtp import EmailBackend
from django.db import connection
from django.utils import timezone
from django.utils.timesince import timesince

from gamemaster.models import Uptime
from gamemaster.uptime import SILENCE, disk_is_full, last_sweep, sweeps_have_stopped
from hosting import probes
from hosting.backups.retention import backups, is_stale
from hosting.environment import THIS_MACHINE
from messaging.outbox import any_server_trouble
from messaging.replies.mailbox import check_mailbox

MAX_CLOCK_GAP = timedelta(seconds=10)
TIME_ERROR = 5  # What adjtimex(2) returns if nothing keeps the clock right.
CONFIGURE = "Run `farpost configure` on the server."
SET_CLOCK = "Run `apt-get install systemd-timesyncd`, and then `timedatectl set-ntp true`."


@dataclass(frozen=True)
class Check:
    name: str
    found: str
    advice: str = ""  # What to do, with commands in backticks. Only a failure has any.


def run_checks() -> list[Check]:
    return [*_address(), _mail(), *_mailbox(), _sweep(), _disk(), _clock(), _backup()]


def _address() -> Iterator[Check]:
    url = settings.SITE_URL
    trouble = probes.try_address(url) if settings.SITE_URL_CONFIGURED else None
    if not settings.SITE_URL_CONFIGURED:
        yield Check("Address", "The site has no public address.", CONFIGURE)
    elif trouble and not trouble.is_tls:
        yield Check("Address", trouble.what, trouble.advice)
    elif urlsplit(url).hostname in THIS_MACHINE:
        yield Check("Address", f"Only this machine can open {url}.", CONFIGURE)
    else:
        yield Check("Address", f"{url} {'answers' if trouble else 'leads to this site'}.")

    if not url.startswith("https:"):
        advice = "Run `farpost install` with your domain name, or put your own proxy in front."
        yield Check("HTTPS", "Passwords and orders travel without encryption.", advice)
    elif trouble and trouble.is_tls:
        yield Check("HTTPS", trouble.what, trouble.advice)
    elif trouble:
        yield Check("HTTPS", "It can't be tried yet.", "Put the address right first.")
    else:
        yield Check("HTTPS", "The certificate is valid.")


def _mail() -> Check:
    if not settings.MAIL_CONFIGURED or settings.EMAIL_BACKEND != probes.SMTP_BACKEND:
        found = "The site sends no mail, so there are no reminders, receipts or password resets."
        return Check("Mail", found, CONFIGURE)
    backend = EmailBackend(timeout=probes.SECONDS)
    if trouble := probes.try_mail_server(backend, settings.DEFAULT_FROM_EMAIL):
        return Check("Mail", trouble.what, f"{trouble.advice} {CONFIGURE}")
    if refusal := any_server_trouble():
        advice = "Check the sender's address and any daily quota. The site's log has the reply."
        return Check("Mail", refusal, advice)
    return Check("Mail", "The mail server accepts the site and its sender's address.")


def _mailbox() -> Iterator[Check]:
    """A site needs no mailbox, so it is listed only if there is one."""
    if settings.INBOX:
        trouble = check_mailbox()
        yield Check("Mailbox", trouble or "The site can read it.", CONFIGURE if trouble else "")


def _sweep() -> Check:
    if not sweeps_have_stopped():
        return Check("Last sweep", "It was in the last two minutes, so deadlines will fire.")
    last = last_sweep()
    found = f"It was {timesince(last)} ago" if last else "There has been none"
    advice = "Run `systemctl restart farpost`, or start `farpost serve`."
    if settings.REDIS_URL:
        advice = "Start Redis, beat and the worker of the runs queue."
    return Check("Last sweep", f"{found}, so no deadline will fire.", advice)


def _disk() -> Check:
    if disk_is_full():
        advice = f"Make room on the disk of `{settings.DATA_DIR}`. Old backups can be moved away."
        return Check("Disk space", "The disk is almost full.", advice)
    return Check("Disk space", "There is room for runs and backups.")


def _clock() -> Check:
    if Uptime.objects.filter(end__gt=timezone.now() + SILENCE).exists() and sweeps_have_stopped():
        return Check("Clock", "It is behind the time of the last sweep.", SET_CLOCK)
    if (gap := _gap_to_database()) > MAX_CLOCK_GAP:
        found = f"It is {gap.total_seconds():.0f} seconds from the database server's."
        return Check("Clock", found, f"Do this on both machines. {SET_CLOCK}")
    if clock_is_unsynchronised():
        return Check("Clock", "No time server keeps it right, so deadlines will drift.", SET_CLOCK)
    return Check("Clock", "No sign was found that it is wrong.")


def _gap_to_database() -> timedelta:
    if connection.vendor != "postgresql":
        return timedelta()
    with connection.cursor() as cursor:
        cursor.execute("SELECT clock_timestamp()")
        gap: timedelta = cursor.fetchone()[0] - timezone.now()
    return abs(gap)


def clock_is_unsynchronised() -> bool:
    """Ask the kernel, which also answers in a container. A request of zeros changes nothing."""
    request = ctypes.create_string_buffer(512)
    return sys.platform == "linux" and int(ctypes.CDLL(None).adjtimex(request)) == TIME_ERROR


def _backup() -> Check:
    made = backups()
    found = f"It was {timesince(made[-1].made_at)} ago." if made else "There has been none."
    if is_stale(made):
        worker = "the worker of the slow queue" if settings.REDIS_URL else "the site"
        advice = f"Run `farpost backup FILE` now. Then restart {worker}, and read its log."
        return Check("Last backup", found, advice)
    return Check("Last backup", found if made else "The first is made soon after the first game.")
