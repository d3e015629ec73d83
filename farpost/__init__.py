"""Wiring: settings, root URLs, the Celery app and the command's entry point."""

import gc

# A run makes tens of thousands of objects that last until it ends. At Python's own threshold, the
# collector spends a sixth of the run looking through them, and through all that was imported.
gc.set_threshold(20_000)
