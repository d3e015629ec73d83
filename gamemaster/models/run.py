from django.db import models

from leagues.documents import DocumentField
from leagues.models import Record, Session


class Run(Record):
    """The playing of a session. The database lets a session have only one."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="run")
    state_before = models.BinaryField()  # Packed. Undo saves it back.
    rolled = models.BinaryField(blank=True, default=b"")  # An `engine.rolls.Rolled`, packed.
    orders_used = DocumentField()  # Pairs of a club's number and its version's.

    def __str__(self) -> str:
        return f"Run of {self.session}"
