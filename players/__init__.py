"""Players and staff."""
