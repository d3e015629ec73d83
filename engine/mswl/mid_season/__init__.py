"""Carries on a season that began before its league moved in."""
