"""Games, seasons, sessions and competitions, with the game lock, the log and the mail outbox."""
