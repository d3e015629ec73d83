"""Posting a game's news to its group chat on Discord, Slack or Telegram."""
