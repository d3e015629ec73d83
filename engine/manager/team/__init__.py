"""One club: its roster, its orders, its match day and who picks its side."""
