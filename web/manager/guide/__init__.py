"""The managers' guide to The Manager."""
