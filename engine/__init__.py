"""The rules, as pure Python: given the same arguments, anything here gives the same answer."""

# Raised only when a seed gives other results than before. Each match stores the number that
# played it, so an audit knows which matches it can replay.
NUMBER = 1
