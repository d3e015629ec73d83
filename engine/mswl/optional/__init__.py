"""The optional rules of section 15.4. Each has a module here, and is off unless a GM chooses it."""
