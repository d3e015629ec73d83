"""The site's settings, on a throwaway data folder and cut off from real mail and queues."""

import atexit
import os
import shutil
import tempfile

# Set in the environment, so that the processes which tests start are kept away from them too.
os.environ["FARPOST_DATA_DIR"] = tempfile.mkdtemp(prefix="farpost-test-")
atexit.register(shutil.rmtree, os.environ["FARPOST_DATA_DIR"], ignore_errors=True)
for name in (
    "REDIS_URL",
    "EMAIL_URL",
    "INBOX_URL",
    "FARPOST_URL",
    "FARPOST_SECRET_KEY",
    "FARPOST_DEBUG",
    "FARPOST_MAIL_FROM",
    "FARPOST_CHAT_HOSTS",
):
    os.environ.pop(name, None)

from farpost.settings import *  # noqa: E402, F403
from farpost.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, because threads that share an in-memory database don't lock as real ones do.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"] |= {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF; PRAGMA temp_store=MEMORY",
        "cached_statements": 5000,  # One connection runs every test.
    }

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
# Looks files up on demand, where the site indexes them all for each new test client.
WHITENOISE_AUTOREFRESH = True
