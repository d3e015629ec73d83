from gamemaster.models.run import Run
from gamemaster.models.uptime import Uptime

__all__ = ["Run", "Uptime"]
