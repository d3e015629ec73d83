from django.db import models

from analysis.models import Analysis
from leagues.documents import DocumentField
from leagues.models import Record


class Issue(Record):
    """What the zine wrote about one turn's run.

    It can be written again from the game's history, so it is not exported. It goes when its
    analysis does, which is after an undo or a ruling.
    """

    analysis = models.OneToOneField(Analysis, models.CASCADE, related_name="issue")
    contents = DocumentField()  # A `zine.contents.Contents`.
    # How often each kind of line has been used so far, so that the next issue says it differently.
    phrases_used = DocumentField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "turn"], name="one_issue")]

    def __str__(self) -> str:
        return f"Issue {self.turn}"
