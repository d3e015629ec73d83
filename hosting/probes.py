"""Trying the site's address and its mail server, for `farpost configure` and the checklist."""

import socket
import ssl
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from email.utils import parseaddr
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from smtplib import SMTPAuthenticationError, SMTPNotSupportedError, SMTPSenderRefused
from urllib.parse import urlsplit

from django.core.mail.backends.smtp import EmailBackend
from django.utils.crypto import salted_hmac

SECONDS = 5  # For any one answer.
SITE_HEADER = "Farpost-Site"
SMTP_BACKEND = "django.core.mail.backends.smtp.EmailBackend"


@dataclass(frozen=True)
class Trouble:
    what: str
    advice: str
    is_tls: bool = False

    def __str__(self) -> str:
        return f"{self.what} {self.advice}"


def site_mark() -> str:
    """/health/ sends this, which tells the site from another, such as the one it has moved from."""
    return salted_hmac("site mark", "", algorithm="sha256").hexdigest()[:16]


def try_address(url: str) -> Trouble | None:
    parts = urlsplit(url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    point_it = f"Give {parts.hostname} an A record with this server's IP address"
    try:
        with closing(kind(parts.netloc, timeout=SECONDS)) as connection:
            connection.request("GET", "/health/")
            answer = connection.getresponse()
    except (socket.gaierror, UnicodeError):
        return Trouble(
            f"The name {parts.hostname} can't be found.",
            f"{point_it}, where you bought the name. That can take an hour to be seen.",
        )
    except ssl.SSLError:
        return Trouble(
            f"{url} has no certificate that a browser would trust.",
            "Caddy gets one when the name leads here and ports 80 and 443 are open. "
            "Run `journalctl -u caddy` to see why it has not.",
            is_tls=True,
        )
    except (OSError, HTTPException):
        return Trouble(
            f"Nothing answers at {url}.",
            f"{point_it}, open ports 80 and 443 in its firewall, and start Caddy.",
        )
    if answer.status in (502, 504):
        return Trouble(
            f"The proxy at {url} answers, but Far Post does not.",
            "Start it with `systemctl start farpost`. `journalctl -u farpost` shows its errors.",
        )
    if answer.getheader(SITE_HEADER) != site_mark():
        return Trouble(
            f"What answers at {url} is not this site.",
            f"{point_it}. If the address is new, run `farpost install {parts.netloc}`.",
        )
    return None


def mail_connection(config: Mapping[str, object]) -> EmailBackend:
    """`config` has Django's EMAIL_ settings."""
    return EmailBackend(
        host=str(config["EMAIL_HOST"]),
        port=int(str(config["EMAIL_PORT"] or 0)),
        username=str(config["EMAIL_HOST_USER"] or ""),
        password=str(config["EMAIL_HOST_PASSWORD"] or ""),
        use_tls=bool(config.get("EMAIL_USE_TLS")),
        use_ssl=bool(config.get("EMAIL_USE_SSL")),
        timeout=SECONDS,
    )


def try_mail_server(backend: EmailBackend, sender: str) -> Trouble | None:
    """Log in and name the sender. No mail is sent."""
    address = parseaddr(sender)[1]
    try:
        with backend:
            assert backend.connection
            backend.connection.ehlo_or_helo_if_needed()
            code, words = backend.connection.mail(address)
            if code != 250:
                raise SMTPSenderRefused(code, words, address)
    except SMTPAuthenticationError:
        return Trouble(
            "The mail server refuses the user name or the password.",
            "Check both. Many providers want an app password, which you make on their site.",
        )
    except SMTPSenderRefused as error:
        return Trouble(
            f"The mail server takes no mail from {address} (code {error.smtp_code}).",
            "Give a login, and a sender's address that belongs to it.",
        )
    except (ssl.SSLError, SMTPNotSupportedError):
        return Trouble(
            "The mail server offers no encryption or login that the site can use.",
            "Use the server's name and port exactly as your provider gives them.",
        )
    except (OSError, UnicodeError):
        return Trouble(
            "The mail server can't be reached.",
            "Check its name and port. Some hosting firms block mail ports until you ask them.",
        )
    return None
