"""The Django admin: the GM's console, and the owner's accounts."""
