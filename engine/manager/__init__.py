"""The Manager: matches played minute by minute."""
