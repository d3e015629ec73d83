"""The GM's rulings on points and results, and what follows from them."""
