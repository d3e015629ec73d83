"""The calendar, the league, the four cups, income and the close season."""
