"""Pages about clubs."""
