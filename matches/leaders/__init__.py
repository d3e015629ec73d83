"""The leader boards."""
