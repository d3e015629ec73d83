"""The Celery tasks that look after the whole site."""

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from gamemaster.archives.unfinished import discard_abandoned
from gamemaster.moving_in.drafts import prune_drafts
from hosting.backups.retention import back_up_if_due
from messaging import retries
from messaging.replies.codes import prune_sheets


@shared_task
def back_up() -> None:
    back_up_if_due()


@shared_task
def prune() -> None:
    """Delete whatever is kept only for a time."""
    now = timezone.now()
    SessionStore.clear_expired()
    retries.prune(now)
    prune_drafts(now)
    prune_sheets(now)
    discard_abandoned()
