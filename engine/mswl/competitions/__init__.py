"""The league, its play-offs and the four cups (section 15.1)."""
