"""The parts of a match that both rule sets share: report, commentary, shootout and odds."""
