"""The market's public pages."""
