"""The backups that the site makes for itself, and which of them it keeps.

Each is a file in the data folder of the machine that made it. `BackupFile` lists them all.
"""

import re
import socket
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from hosting.backups.dump import write_backup
from hosting.models import BackupFile
from hosting.secret_files import read_or_create
from leagues.claims import claim
from leagues.models import Game

Occasion = Literal["daily", "before-upgrade", "before-restore"]

INTERVAL = timedelta(hours=24)
STALE = timedelta(hours=26)
FIRST_DUE = timedelta(hours=1)  # Beat asks for a backup several times in this period.
UNSEEN = timedelta(days=7)  # A folder that no worker has listed for this long has gone.
STAMP, DAY, WEEK, MONTH = "%Y%m%d-%H%M%S-%f", "%Y%m%d", "%G%V", "%Y%m"
# The first backup of each recent period is kept. So if a failed upgrade is tried many times,
# the backup from before the first try is not deleted.
KEPT: dict[str, dict[str, int]] = {
    "daily": {DAY: 7, WEEK: 4, MONTH: 6},
    "before-upgrade": {STAMP: 3, DAY: 3},
    "before-restore": {STAMP: 3, DAY: 3},
}


def folder() -> Path:
    return settings.DATA_DIR / "backups"


def backups() -> list[BackupFile]:
    """Those of every machine, oldest first."""
    return list(BackupFile.objects.filter(made_at__lte=timezone.now()))


def in_folder() -> list[BackupFile]:
    """Unsaved rows, oldest first. Files that the host has put there are not ours to list or delete.

    A backup that is dated in the future was made while the clock was wrong. It is left out, or it
    would count as the newest, and backups that are really newer would be deleted.
    """
    found = []
    for path in folder().glob("*.zip"):
        if name := re.fullmatch(rf"({'|'.join(KEPT)})-(\d{{8}}-\d{{6}}-\d{{6}})", path.stem):
            made_at = datetime.strptime(name[2], STAMP).replace(tzinfo=UTC)
            place = {"folder": str(path.parent), "name": path.name, "size": path.stat().st_size}
            found.append(BackupFile(occasion=name[1], made_at=made_at, **place))
    found.sort(key=lambda backup: backup.made_at)
    return [backup for backup in found if backup.made_at <= timezone.now()]


def back_up(occasion: Occasion) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    path = folder() / f"{occasion}-{timezone.now():{STAMP}}.zip"
    write_backup(path)
    return path


def rotate() -> None:
    made = in_folder()
    kept = set()
    for occasion, periods in KEPT.items():
        for period, count in periods.items():
            firsts: dict[str, Path] = {}
            for backup in made:
                if backup.occasion == occasion:
                    firsts.setdefault(f"{backup.made_at:{period}}", backup.path)
            kept.update(list(firsts.values())[-count:])
    for path in {backup.path for backup in made} - kept:
        path.unlink(missing_ok=True)
    # What a process that was killed left half written.
    for draft in folder().glob(".farpost-*.part"):
        if timezone.now().timestamp() - draft.stat().st_mtime > INTERVAL.total_seconds():
            draft.unlink(missing_ok=True)


def list_folder() -> None:
    """Make the database's list agree with this machine's folder, which its host may change."""
    key, now = read_or_create(settings.DATA_DIR / "folder_key"), timezone.now()
    rows = in_folder()
    for row in rows:
        row.folder_key, row.machine, row.seen_at = key, socket.gethostname(), now
    with transaction.atomic():
        BackupFile.objects.filter(Q(folder_key=key) | Q(seen_at__lt=now - UNSEEN)).delete()
        BackupFile.objects.bulk_create(rows, ignore_conflicts=True)


def back_up_if_due() -> None:
    """The list says what is due, so a second beat or a second machine makes no second backup."""
    with claim("backup") as claimed:
        if not claimed:
            return
        list_folder()
        ages = (timezone.now() - each.made_at for each in backups() if each.occasion == "daily")
        if Game.objects.exists() and not any(age < INTERVAL for age in ages):
            back_up("daily")
            rotate()
            list_folder()


def is_stale(made: list[BackupFile]) -> bool:
    """A site whose games are all yet to start has nothing to lose."""
    if made:
        return timezone.now() - made[-1].made_at > STALE
    started = Game.objects.exclude(status=Game.Status.WAITING, solo_player=None)
    return started.filter(commitments__at__lt=timezone.now() - FIRST_DUE).exists()
