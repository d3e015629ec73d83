"""Keeping a GM's files and form between the preview and the move.

They are kept on disk, since a workbook is too large to send with every press of a button.
"""

import secrets
import shutil
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac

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
        return salted_hmac("moving in", self._folder.name, algorithm="sha256").hexdigest()

    def keep_file(self, data: bytes) -> str:
        """Return its digest. A file that this replaces stays, since another tab may show it."""
        digest = sha256(data).hexdigest()
        self._write(f"{digest}.upload", data)
        for old in _newest_first(self._folder, "*.upload")[MAX_FILES:]:
            old.unlink(missing_ok=True)
        return digest

    def file(self, digest: str) -> bytes | None:
        return self._read(f"{digest}.upload")

    def keep_form(self, query: str) -> None:
        self._write("form", query.encode())

    def form(self) -> str:
        """What was last sent, as a query string."""
        return (self._read("form") or b"").decode()

    def keep_slug(self, slug: str) -> None:
        """Call this before the game is committed, so that a repeated request always finds it."""
        self._write("slug", slug.encode())

    def slug(self) -> str:
        return (self._read("slug") or b"").decode()

    def forget_files(self) -> None:
        for path in (*self._folder.glob("*.upload"), self._folder / "form"):
            path.unlink(missing_ok=True)

    @property
    def _folder(self) -> Path:
        return _root() / f"{self.user}-{self.key}"

    def _read(self, name: str) -> bytes | None:
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            return None

    def _write(self, name: str, data: bytes) -> None:
        _root().mkdir(mode=0o700, exist_ok=True)
        self._folder.mkdir(exist_ok=True)
        # Renamed into place, so that a second request never reads half of it.
        partial = self._folder / new_key()
        partial.write_bytes(data)
        partial.replace(self._folder / name)
        for old in _newest_first(_root(), f"{self.user}-*")[MAX_DRAFTS:]:
            shutil.rmtree(old, ignore_errors=True)


def prune_drafts(now: datetime) -> None:
    for folder in _root().glob("*"):
        if _changed_at(folder) < (now - KEPT).timestamp():
            shutil.rmtree(folder, ignore_errors=True)


def _root() -> Path:
    return Path(settings.DATA_DIR) / "moving-in"


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=_changed_at, reverse=True)


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except FileNotFoundError:  # Another request has just deleted it.
        return 0
