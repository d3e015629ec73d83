"""Newspapers, the forum, polls, predictions and messages."""
