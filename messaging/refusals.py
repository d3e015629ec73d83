"""Reading a mail server's refusal: is the fault in this one mail, or in the site's setup?

A code from 500 is permanent, but a server also gives one for a missing login, a relay rule or a
daily quota, which the host can mend. So a mail fails only if the reply blames its address or its
content. The enhanced codes, such as 5.1.1, are those of RFC 3463.
"""

import re
from dataclasses import dataclass
from smtplib import SMTPRecipientsRefused, SMTPResponseException

# GMs read these, and a server's own words might quote an address or a subject.
UNREACHABLE = "The mail server can't be reached, or refuses the site's login."
INTERRUPTED = "The mail server didn't take it. It will be tried again."
SITE_REFUSED = "The mail server refuses the site's mail"  # The reply's codes follow.
BAD_ADDRESS = "The address was refused."
REJECTED = "The mail server rejected it."

ADDRESS_CODES = {"5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.1.6", "5.1.10", "5.2.1"}
CONTENT_CODES = {"5.2.3", "5.3.4", "5.6.0", "5.6.1", "5.6.2", "5.6.3", "5.6.5"}
# For servers that give no enhanced code, such as Exim.
NO_SUCH_ADDRESS = re.compile("unknown|no such|unrouteable|not exist|mailbox unavailable")


@dataclass(frozen=True)
class Refusal:
    why: str
    is_final: bool = False


def read_refusal(error: Exception) -> Refusal:
    if isinstance(error, SMTPRecipientsRefused):
        ((code, reply),) = error.recipients.values()
    elif isinstance(error, SMTPResponseException):
        code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    else:
        return Refusal(INTERRUPTED)
    if code < 500:
        return Refusal(INTERRUPTED)

    words = (reply.decode(errors="replace") if isinstance(reply, bytes) else reply).lower()
    enhanced = found[0] if (found := re.match(r"5\.\d{1,3}\.\d{1,3}", words)) else ""
    no_such_address = enhanced in ADDRESS_CODES if enhanced else NO_SUCH_ADDRESS.search(words)
    # Postfix and Exim keep their refusal of the sender until they are given a recipient.
    if isinstance(error, SMTPRecipientsRefused) and no_such_address and "sender" not in words:
        return Refusal(BAD_ADDRESS, is_final=True)
    if enhanced in CONTENT_CODES:
        return Refusal(REJECTED, is_final=True)
    return Refusal(f"{SITE_REFUSED} ({f'{code} {enhanced}'.strip()}).")
