from leagues.models.commitment import Commitment
from leagues.models.game import Game, Record
from leagues.models.log import LogEntry, Notice
from leagues.models.mail import Mail, Subscription
from leagues.models.season import Competition, Postponement, Season, Session
from leagues.models.token import Token

__all__ = [
    "Commitment",
    "Competition",
    "Game",
    "LogEntry",
    "Mail",
    "Notice",
    "Postponement",
    "Record",
    "Season",
    "Session",
    "Subscription",
    "Token",
]
