from web.desk.chores import community_chores as community_todo

__all__ = ["community_todo"]
