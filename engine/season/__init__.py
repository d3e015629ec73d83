"""What a season is in either game: its calendar, fixtures and tables."""
