"""The Manager's own pages and use cases."""
