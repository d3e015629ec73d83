"""The sealed auction and the trades that both games hold."""
