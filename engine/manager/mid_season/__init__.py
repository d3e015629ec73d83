"""Carries on a season of The Manager that began before its league moved in."""
