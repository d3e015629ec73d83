"""A club's whole orders as plain text. `printing` and `reading` are exact inverses."""
