from django.db import models


class Uptime(models.Model):
    """A period in which sweeps ran regularly. Between two such periods the site was down."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)

    class Meta:
        ordering = ["end"]

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"


class SiteOptions(models.Model):
    """What the owner has chosen for the whole site. There is one row, or none until they choose."""

    open_sign_up = models.BooleanField(default=False)
    privacy = models.TextField(blank=True, default="")  # Markdown. If blank, the standard text.

    def __str__(self) -> str:
        return "The site's options"


class DeletedAccount(models.Model):
    """Lets a restore delete the account again. It holds nothing that says whose it was."""

    number = models.PositiveBigIntegerField()
    joined_at = models.DateTimeField()  # Another site, or a restored one, uses the number again.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["number", "joined_at"], name="one_deletion")]

    def __str__(self) -> str:
        return f"Deleted account {self.number}"
