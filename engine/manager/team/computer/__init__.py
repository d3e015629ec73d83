"""The computer manager, which plays to win on public information alone."""
