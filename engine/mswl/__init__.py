"""MSWL United: matches decided by area totals."""
