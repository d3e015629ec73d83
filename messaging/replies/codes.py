"""The secret codes that show which club and session a reply is for."""

import re
import secrets
from datetime import datetime, timedelta
from hashlib import sha256

from clubs.models import Club
from leagues.models.season import SessionKey
from messaging.models import MailedSheet, ReplySetting

LETTERS, LENGTH = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789", 16  # That makes 80 bits.
CODE = re.compile(rf"FP-[{LETTERS}]{{{LENGTH}}}", re.IGNORECASE | re.ASCII)
MAX_CODES = 50  # In one mail. A long thread quotes a few.
# A late reply is still recognised for this long, so that it is answered and deleted.
KEPT = timedelta(days=30)


def issue_code(setting: ReplySetting, key: SessionKey, kind: str, text: str) -> str:
    """Record a sheet that is about to be mailed, and return its code."""
    code = "FP-" + "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
    setting.sheets.create(season=key[0], session=key[1], digest=_digest(code), kind=kind, text=text)
    return code


def sheets_named_in(text: str) -> list[MailedSheet]:
    """The sheets whose codes the text has, in its order. Some codes may no longer work."""
    digests = list(dict.fromkeys(map(_digest, CODE.findall(text))))[:MAX_CODES]
    found = MailedSheet.objects.filter(digest__in=digests)
    sheets = found.select_related("setting__tenure__club__game", "setting__tenure__user")
    return sorted(sheets, key=lambda sheet: digests.index(sheet.digest))


def club_of(sheet: MailedSheet) -> Club:
    return sheet.setting.tenure.club


def is_to_come(sheet: MailedSheet) -> bool:
    return (sheet.season, sheet.session) >= club_of(sheet).game.open_session.key


def prune_sheets(now: datetime) -> None:
    """Forget old sheets and their replies. A code lasts for as long as its session is put off."""
    old = MailedSheet.objects.filter(mailed_at__lt=now - KEPT).defer("text")
    for sheet in old.select_related("setting__tenure__club__game"):
        if not is_to_come(sheet):
            sheet.delete()


def _digest(code: str) -> str:
    """A fast hash is safe here, because the code is long and random."""
    return sha256(code.upper().encode()).hexdigest()
