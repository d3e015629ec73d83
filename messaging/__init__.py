"""Writing and delivering the mail and chat posts that are in the outbox."""
