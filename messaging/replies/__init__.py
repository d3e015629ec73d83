"""Orders by reply: mailing team sheets, and reading the answers from the site's mailbox."""
