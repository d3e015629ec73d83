"""The site's first page, and the public pages that show a game is run fairly."""
