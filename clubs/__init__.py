"""Clubs, their kits and managers, invitations and Job Centre applications."""
