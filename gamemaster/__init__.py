"""The deadline run, new games, undo, audit, archives and the GM's console."""
