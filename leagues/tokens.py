"""Personal tokens for the API."""

import secrets
from datetime import date
from hashlib import sha256

from django.contrib.auth.models import User
from django.utils import timezone

from engine.problems import Problem, Refused
from leagues.lock import locked, skipped_if_busy
from leagues.models import Game, Token
from leagues.snapshots import after_snapshot

MAX_TOKENS = 10
PREFIX = "farpost_"  # Makes it easy to recognise a token that was pasted by mistake.


def make_token(game: Game, user: User, name: str) -> str:
    """Create a token and return its secret, which can never be read again."""
    with locked(game):
        own = game.tokens.filter(user=user)
        if own.filter(name=name).exists():
            raise Refused(Problem("name", "You already have a token of that name."))
        if own.count() >= MAX_TOKENS:
            raise Refused(f"You can have {MAX_TOKENS} tokens. Revoke one first.")
        secret = PREFIX + secrets.token_hex(24)
        game.tokens.create(user=user, name=name, digest=_digest(secret))
    return secret


def use_token(secret: str) -> Token | None:
    """Find an active user's token by its secret, and record that it was used today."""
    live = Token.objects.filter(user__is_active=True).select_related("user")
    token, today = live.filter(digest=_digest(secret)).first(), timezone.now().date()
    if token and token.used_on != today:
        after_snapshot(lambda: _note_use(token, today))
    return token


def _note_use(token: Token, today: date) -> None:
    with skipped_if_busy():
        Token.objects.filter(pk=token.pk).update(used_on=today)


def _digest(secret: str) -> str:
    """A fast hash is safe here, because the secret is long and random."""
    return sha256(secret.encode()).hexdigest()
