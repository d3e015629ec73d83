"""Keeping a GM's files and form between the preview and the move.

They are stored, since a workbook is too large to send with every press of a button.
"""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from gamemaster.models import MoveInDraft, MoveInFile

KEPT = timedelta(days=2)  # The files have managers' addresses, so they don't stay long.
MAX_DRAFTS, MAX_FILES = 10, 24  # For one GM, and in one draft.
KEY = "[0-9a-f]{32}"


def new_key() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Draft:
    """One GM's attempt at a move. Each visit to the empty form starts another."""

    user: int
    key: str  # It matches `KEY`.

    @property
    def seed(self) -> str:
        """The same for each preview and for the game itself. The GM can't work it out."""
        return salted_hmac("moving in", f"{self.user}-{self.key}", algorithm="sha256").hexdigest()

    def keep_file(self, data: bytes) -> str:
        """Return its digest. A file that this replaces stays, since another tab may show it."""
        digest = sha256(data).hexdigest()
        with transaction.atomic():
            files = self._save().files
            files.update_or_create(
                digest=digest, defaults={"data": data, "sent_at": timezone.now()}
            )
            files.filter(pk__in=files.order_by("-sent_at").values("pk")[MAX_FILES:]).delete()
        return digest

    def file(self, digest: str) -> bytes | None:
        data = self._files.filter(digest=digest).values_list("data", flat=True).first()
        return None if data is None else bytes(data)

    def keep_form(self, query: str) -> None:
        self._save(form=query)

    def form(self) -> str:
        """What was last sent, as a query string."""
        return self._row.values_list("form", flat=True).first() or ""

    def keep_slug(self, slug: str) -> None:
        """Call this in the game's transaction, so that a repeated request always finds it."""
        self._save(slug=slug)

    def slug(self) -> str:
        return self._row.values_list("slug", flat=True).first() or ""

    def forget_files(self) -> None:
        self._files.delete()
        self._row.update(form="")

    @property
    def _row(self) -> QuerySet[MoveInDraft]:
        return MoveInDraft.objects.filter(user=self.user, key=self.key)

    @property
    def _files(self) -> QuerySet[MoveInFile]:
        return MoveInFile.objects.filter(draft__in=self._row)

    def _save(self, **fields: str) -> MoveInDraft:
        row, is_new = MoveInDraft.objects.update_or_create(
            user_id=self.user, key=self.key, defaults={"changed_at": timezone.now(), **fields}
        )
        if is_new:
            own = MoveInDraft.objects.filter(user=self.user)
            own.filter(pk__in=own.order_by("-changed_at").values("pk")[MAX_DRAFTS:]).delete()
        return row


def prune_drafts(now: datetime) -> None:
    MoveInDraft.objects.filter(changed_at__lt=now - KEPT).delete()
