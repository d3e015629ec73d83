"""The backups that the site makes for itself, in its data folder, and which of them it keeps."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.utils import timezone

from gamemaster.file_locks import file_lock
from hosting.backups.dump import write_backup
from leagues.models import Game

Occasion = Literal["daily", "before-upgrade", "before-restore"]

INTERVAL = timedelta(hours=24)
STALE = timedelta(hours=26)
FIRST_DUE = timedelta(hours=1)  # Beat asks for a backup several times in this period.
STAMP, DAY, WEEK, MONTH = "%Y%m%d-%H%M%S-%f", "%Y%m%d", "%G%V", "%Y%m"
# The first backup of each recent period is kept. So if a failed upgrade is tried many times,
# the backup from before the first try is not deleted.
KEPT: dict[str, dict[str, int]] = {
    "daily": {DAY: 7, WEEK: 4, MONTH: 6},
    "before-upgrade": {STAMP: 3, DAY: 3},
    "before-restore": {STAMP: 3, DAY: 3},
}


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    occasion: str
    path: Path
    size: int

    @property
    def why(self) -> str:
        return self.occasion.replace("-", " ").capitalize()


def folder() -> Path:
    return settings.DATA_DIR / "backups"


def backups() -> list[Backup]:
    """Oldest first. Files that the host has put in the folder are not ours to list or delete.

    A backup that is dated in the future was made while the clock was wrong. It is left out, or it
    would count as the newest, and backups that are really newer would be deleted.
    """
    found = []
    for path in folder().glob("*.zip"):
        if name := re.fullmatch(rf"({'|'.join(KEPT)})-(\d{{8}}-\d{{6}}-\d{{6}})", path.stem):
            made_at = datetime.strptime(name[2], STAMP).replace(tzinfo=UTC)
            found.append(Backup(made_at, name[1], path, path.stat().st_size))
    return sorted(backup for backup in found if backup.made_at <= timezone.now())


def back_up(occasion: Occasion) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    path = folder() / f"{occasion}-{timezone.now():{STAMP}}.zip"
    write_backup(path)
    return path


def rotate() -> None:
    made = backups()
    kept = set()
    for occasion, periods in KEPT.items():
        for period, count in periods.items():
            firsts: dict[str, Backup] = {}
            for backup in made:
                if backup.occasion == occasion:
                    firsts.setdefault(f"{backup.made_at:{period}}", backup)
            kept.update(list(firsts.values())[-count:])
    for backup in set(made) - kept:
        backup.path.unlink(missing_ok=True)
    # What a process that was killed left half written.
    for draft in folder().glob(".farpost-*.part"):
        if timezone.now().timestamp() - draft.stat().st_mtime > INTERVAL.total_seconds():
            draft.unlink(missing_ok=True)


def back_up_if_due() -> None:
    """The folder says what is due, so a second beat or a repeated task makes no second backup."""
    with file_lock("backup", wait=False) as claimed:
        if not claimed:
            return
        ages = (timezone.now() - each.made_at for each in backups() if each.occasion == "daily")
        if Game.objects.exists() and not any(age < INTERVAL for age in ages):
            back_up("daily")
            rotate()


def is_stale(made: list[Backup]) -> bool:
    """A site whose games are all yet to start has nothing to lose."""
    if made:
        return timezone.now() - made[-1].made_at > STALE
    started = Game.objects.exclude(status=Game.Status.WAITING, solo_player=None)
    return started.filter(commitments__at__lt=timezone.now() - FIRST_DUE).exists()
