"""Pages about matches: the public ones, and a manager's orders."""
