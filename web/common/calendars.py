from web.common.choices import calendar_or_404

__all__ = ["calendar_or_404"]
