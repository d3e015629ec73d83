"""Backups of the whole site. They hold every secret, so no web page offers them."""
