"""A club's orders, and what a session does to its players."""
