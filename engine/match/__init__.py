"""What a match is in either game: its report, commentary, shootout and odds."""
