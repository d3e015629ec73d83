"""Each club's balances, and the ledger that explains them."""
