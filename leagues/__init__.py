"""Games, divisions, seasons, sessions and competitions; the game lock, the log and the outbox."""
