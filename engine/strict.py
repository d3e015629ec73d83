from engine.bases import Strict

__all__ = ["Strict"]
