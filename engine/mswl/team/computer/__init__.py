"""The computer manager and the caretaker. They see only the game, and never anyone's orders.

The numbers in this package are estimates of good play. They are not rules.
"""
