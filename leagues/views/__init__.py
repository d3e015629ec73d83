"""Pages about a game as a whole."""
