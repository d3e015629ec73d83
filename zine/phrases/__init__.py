"""The words for each kind of line. `zine.writer.Writer` explains the forms, such as {place:nth}.

A kind is one claim, and every phrase of it must be true whenever that claim is. So a phrase adds
no fact of its own, such as the weather, the crowd or a side's tactics. No phrase starts with a
manager or a division, whose first letter must stay as it is.
"""

from zine.phrases import headlines, league, matches, other

PHRASES = headlines.PHRASES | league.PHRASES | matches.PHRASES | other.PHRASES
