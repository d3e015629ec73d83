"""Database tables as files that SQLite and PostgreSQL both read. Archives and backups use them."""
