from clubs.models.club import Club

__all__ = ["Club"]
