"""Writing and delivering the mail that is in the outbox."""
