from pathlib import Path

from django.db import models


class BackupFile(models.Model):
    """A backup in some machine's data folder. The web server may be unable to see that folder."""

    folder_key = models.CharField(max_length=64)  # A container's host name changes. This doesn't.
    machine = models.CharField(max_length=255)
    folder = models.TextField()
    name = models.CharField(max_length=80)
    occasion = models.CharField(max_length=20)
    made_at = models.DateTimeField()
    size = models.PositiveBigIntegerField()
    seen_at = models.DateTimeField()

    class Meta:
        ordering = ["made_at"]
        constraints = [models.UniqueConstraint(fields=["folder_key", "name"], name="one_backup")]

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> Path:
        return Path(self.folder, self.name)

    @property
    def why(self) -> str:
        return self.occasion.replace("-", " ").capitalize()


class Stamp(models.Model):
    """Part of a table's stamp, which is the sum of its parts. See `hosting.stamps`."""

    name = models.CharField(max_length=100)  # The table's.
    value = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["name"], name="stamps_of_a_table")]

    def __str__(self) -> str:
        return self.name
