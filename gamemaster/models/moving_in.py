from django.conf import settings
from django.db import models


class MoveInDraft(models.Model):
    """What a GM has sent so far, between the preview of a league and its move."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32)
    form = models.TextField(blank=True)  # A query string.
    slug = models.TextField(blank=True)  # The game's, once it has been made.
    changed_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_move_in_draft")]

    def __str__(self) -> str:
        return f"Draft {self.pk} of a move"


class MoveInFile(models.Model):
    draft = models.ForeignKey(MoveInDraft, models.CASCADE, related_name="files")
    digest = models.CharField(max_length=64)
    data = models.BinaryField()
    sent_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "digest"], name="one_move_in_file")]

    def __str__(self) -> str:
        return self.digest
