"""One game as a file. It holds nothing secret, because a GM who exports it may also play."""
