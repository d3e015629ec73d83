"""A manager's own pages."""
