"""Clubs, who manages them, invitations and rivals."""
