"""Keys for a private game's calendar and news feed, whose readers can't log in."""

from django.contrib.auth.models import User

from leagues.mail import subscription_of
from leagues.models import Game
from leagues.models.mail import new_key


def renew_feed_key(game: Game, user: User) -> None:
    """Give the user a key. Any earlier one stops working."""
    subscription = subscription_of(game, user)
    subscription.feed_key = new_key()
    subscription.save(update_fields=["feed_key"])


def feed_key_holder(game: Game, key: str) -> User | None:
    if not key.isalnum():
        return None
    held = game.subscriptions.filter(feed_key=key, user__is_active=True)
    subscription = held.select_related("user").first()
    return subscription.user if subscription else None
