"""The parts that a rule set builds its order form from."""
