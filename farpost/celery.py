"""The Celery app: `celery -A farpost.celery worker`, and the same with `beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "farpost.settings")

app = Celery("farpost")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
