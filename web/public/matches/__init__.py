"""Pages about matches, competitions and statistics."""
