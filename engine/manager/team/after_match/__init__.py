"""What a competitive match does to each club."""
