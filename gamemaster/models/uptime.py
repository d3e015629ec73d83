from django.db import models


class Uptime(models.Model):
    """A stretch of time in which sweeps kept coming. Between two of them the site was down."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)

    class Meta:
        ordering = ["end"]

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"
