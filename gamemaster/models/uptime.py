from django.db import models


class Uptime(models.Model):
    """A period in which sweeps ran regularly. Between two such periods the site was down."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)

    class Meta:
        ordering = ["end"]

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"
