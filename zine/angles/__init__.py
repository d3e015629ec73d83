"""Each module looks through the facts for one family of things that could be a story."""
