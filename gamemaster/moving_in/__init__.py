"""Moving an existing league in from its spreadsheets."""
