"""What a GM adds to the rulebook's competitions: new names, and cups of the league's own."""
