"""One game as a file, with nothing secret in it: a GM who plays can press Export."""
