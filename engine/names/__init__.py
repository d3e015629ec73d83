"""Generated names for people and clubs."""
