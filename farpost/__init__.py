"""Wiring: settings, root URLs, the Celery app and the command's entry point."""
