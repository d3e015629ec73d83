"""What is worked out after a run, from public facts: odds, projections and records."""
