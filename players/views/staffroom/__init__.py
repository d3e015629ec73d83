"""The pages on which a manager looks after his squad."""
