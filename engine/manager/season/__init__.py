"""A season of The Manager: its calendar, competitions, referees, awards and close season."""
