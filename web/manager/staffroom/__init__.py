"""The Manager's Staffroom, with its friendlies and its preseason."""
