"""Backups of the whole site. They hold every secret, so only the shell gives them out."""
