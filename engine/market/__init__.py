"""The sealed auction and the trades. Both rule sets use them."""
