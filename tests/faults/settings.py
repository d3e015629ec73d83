"""The site's own settings, with a quick sweep and the gates of gates.py."""

from farpost.settings import *  # noqa: F403
from farpost.settings import CELERY_BEAT_SCHEDULE, CELERY_TASK_ROUTES, INSTALLED_APPS

INSTALLED_APPS.append("tests.faults.gates.Gates")
CELERY_BEAT_SCHEDULE["sweep"]["schedule"] = 0.5
CELERY_TASK_ROUTES["gamemaster.tasks.analyse"] = {"queue": "never"}  # It would only cost time.
