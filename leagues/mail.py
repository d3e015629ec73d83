"""Putting mail in the outbox."""

from django.contrib.auth.models import User

from leagues.models import Game, Mail


def queue_mail(game: Game, to: User, kind: str, subject: str, text: str) -> None:
    one_line = " ".join(f"{game.name}: {subject}".split())
    Mail.objects.create(game=game, to=to, kind=kind, subject=one_line[:200], text=text)


def tell_gms(game: Game, subject: str, text: str) -> None:
    for gm in game.gms.all():
        queue_mail(game, gm, "gm", subject, text)
