"""The computer manager and the caretaker. They are given the game alone, never anyone's orders.

The figures in this package are their judgement, not rules.
"""
