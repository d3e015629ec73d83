"""The deadline run, new games, undo, audit, archives and all else that a GM can do."""
