"""The pages on which managers look after their squads."""
