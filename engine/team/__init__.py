"""The rules for managers and players that both games have."""
