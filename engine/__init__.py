"""Every rule of both games. Standard library only: no Django, I/O, clock or global random."""

# Raised only when a seed gives other results than before. Each match stores the number that
# played it, so an audit knows which matches it can replay.
NUMBER = 1
