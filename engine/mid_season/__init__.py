"""Puts the matches of a season that has begun into a game that moves in, in either rule set."""
