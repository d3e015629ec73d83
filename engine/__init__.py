"""The rules, as pure Python. Every function here gives the same answer for the same arguments."""

# Raise this only when a seed gives different results than before. Each match stores the number of
# the engine that played it, so an audit knows which matches it can replay.
NUMBER = 1
