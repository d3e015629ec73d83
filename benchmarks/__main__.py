"""`python -m benchmarks`, which `make bench` runs."""

import os
import sys
from tempfile import TemporaryDirectory

import django

with TemporaryDirectory(prefix="farpost-bench-") as scratch:
    # Whatever site this shell is set up for is never touched. Mail is written, and goes nowhere.
    for name in [name for name in os.environ if name.startswith("FARPOST_")]:
        del os.environ[name]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="farpost.settings",
        FARPOST_DATA_DIR=scratch,
        DATABASE_URL="",
        REDIS_URL="",
        EMAIL_URL="dummymail://",
    )
    django.setup()

    from benchmarks.table import main

    sys.exit(main(scratch))
