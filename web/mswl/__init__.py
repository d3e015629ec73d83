"""MSWL United's own pages and use cases."""
