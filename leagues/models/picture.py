from django.db import models

from leagues.models.game import PICTURE_KEY, Game


class Picture(models.Model):
    """A logo or a crest. Games and clubs hold only its key, so their queries never load it.

    A picture never changes. Its replacement has a new key, so a browser can keep it for ever.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="pictures")
    key = models.CharField(max_length=16, validators=[PICTURE_KEY])
    data = models.BinaryField()  # WebP.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_picture")]

    def __str__(self) -> str:
        return f"Picture {self.key}"
