"""Press, forum, comments, messages, polls and predictions."""
