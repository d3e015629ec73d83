"""The rules for managers and players that both rule sets share."""
