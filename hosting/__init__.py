"""Serving the site, its commands, backups and upgrades."""
