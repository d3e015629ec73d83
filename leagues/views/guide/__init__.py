"""The managers' guides, with each game's own numbers."""
