"""Writing and sending what is in the outbox."""
