"""The answers to `farpost configure`, which are kept in the data folder."""

import json
import os
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

FILE_NAME = "settings.json"
NAMES = ("FARPOST_URL", "EMAIL_URL", "FARPOST_MAIL_FROM", "INBOX_URL", "INBOX_ADDRESS")


def read(folder: Path) -> dict[str, str]:
    path = folder / FILE_NAME
    try:
        saved = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError:
        saved = None
    if not isinstance(saved, dict) or not all(isinstance(each, str) for each in saved.values()):
        raise ImproperlyConfigured(f"{path} is damaged. Delete it, and run farpost configure.")
    return saved


def write(folder: Path, values: dict[str, str]) -> Path:
    """Only the file's owner can read it, and it is never seen half written."""
    handle, draft = tempfile.mkstemp(dir=folder, prefix=".settings-")
    with os.fdopen(handle, "w") as file:
        json.dump({name: value for name, value in values.items() if value}, file, indent=2)
        file.flush()
        os.fsync(handle)
    return Path(draft).replace(folder / FILE_NAME)


def in_force(folder: Path) -> dict[str, str]:
    """The environment wins, unless its value is empty, as Compose's are when they are not set."""
    saved = read(folder)
    if os.environ.get("INBOX_URL"):
        saved.pop("INBOX_ADDRESS", None)  # It belongs to another mailbox.
    if not (os.environ.get("EMAIL_URL") or saved.get("EMAIL_URL")):
        saved.pop("INBOX_URL", None)  # It needs mail, and an error would stop `configure` too.
    return {name: os.environ.get(name) or saved.get(name, "") for name in NAMES}
