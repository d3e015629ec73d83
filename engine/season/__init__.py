"""The parts of a season that both rule sets share: its calendar, fixtures and tables."""
