"""Reading the environment variables that hold addresses. Each error message is one line."""

import re
from email.headerregistry import Address
from email.utils import unquote
from urllib.parse import quote, urlsplit
from urllib.parse import unquote as unquote_url

import environ
import idna
from django.core.exceptions import ImproperlyConfigured

from messaging.replies.inbox_settings import InboxSettings

TLS_PORT = 465
STARTTLS_PORTS = (25, 587, 2525, 2587)
IMAP_PORT, IMAP_TLS_PORT = 143, 993
MIN_SECRET_KEY = 50  # Django's own check asks for this many characters.
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
ADDRESS = re.compile(r"([\w.!#$%&'*+/=?^`{|}~-]+)@(.+)", re.ASCII)


def site_url(typed: str) -> str:
    """The address as a browser sends it, which is in ASCII and has no default port."""
    parts = re.fullmatch(
        r"(https?)://([^\s/:@?#]+?|\[[\da-f:]+])\.?(?::(\d{1,5}))?/*", typed.strip().lower()
    )
    host = parts and _ascii_host(parts[2])
    if not parts or not host or int(parts[3] or 0) > 65535:
        raise ImproperlyConfigured(
            f"FARPOST_URL must be an address with no path, like https://example.org, not {typed!r}"
        )
    scheme, port = parts[1], parts[3]
    is_default = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}" if is_default else f"{scheme}://{host}:{port}"


def public_url(typed: str) -> str:
    """The site's address as a person types it. It is https unless they say otherwise."""
    try:
        return site_url(typed if "://" in typed else f"https://{typed.strip()}")
    except ImproperlyConfigured:
        raise ImproperlyConfigured(
            f"Give an address with no path, such as league.example.org, not {typed!r}."
        ) from None


def server_name(typed: str) -> str:
    if host := _ascii_host(typed.strip().lower().removesuffix(".")):
        return host
    raise ImproperlyConfigured("Give only the server's name, such as mail.example.org.")


def chat_origins(typed: str) -> list[str]:
    """Each host with its scheme, which is https unless it is given."""
    hosts = typed.replace(",", " ").split()
    try:
        return [site_url(host if "://" in host else f"https://{host}") for host in hosts]
    except ImproperlyConfigured:
        # The value is not quoted, since someone may have pasted a whole webhook's address.
        raise ImproperlyConfigured(
            "FARPOST_CHAT_HOSTS must be hosts with no paths, like chat.example.org,http://chat:8065"
        ) from None


def mail_settings(typed: str) -> dict[str, object]:
    """Django's EMAIL_ settings. No message quotes the value, since it holds a password."""
    # The last @ ends the login, so that a password may hold a / or any other such character.
    url = re.sub(
        r"^(smtp[^:]*://)(.*)(?=@)", lambda at: at[1] + quote(at[2], safe=":%"), typed.strip()
    )
    try:
        config: dict[str, object] = environ.Env.email_url_config(url)
        scheme = urlsplit(url).scheme
        if scheme.startswith("smtp") and not config["EMAIL_HOST"]:
            raise ValueError
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(
            "EMAIL_URL must be like smtp+tls://user:password@example.org:587"
        ) from None
    if not f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured(
            "The user and password in EMAIL_URL must be in ASCII, since Python sends no other."
        )
    # django-environ takes smtps to mean STARTTLS, which is right only on STARTTLS's own ports.
    port = config["EMAIL_PORT"]
    if port == TLS_PORT or (scheme == "smtps" and port not in STARTTLS_PORTS):
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    return config


def secret_key(typed: str) -> str:
    """A key that is pasted from its file may have a line ending."""
    key = typed.strip()
    if len(key) < MIN_SECRET_KEY:
        raise ImproperlyConfigured(
            f"FARPOST_SECRET_KEY must have at least {MIN_SECRET_KEY} characters. "
            "The hosting guide shows how to make one."
        )
    return key


def mail_sender(typed: str) -> str:
    """A From header, in which a name that holds a comma or the like is quoted."""
    named = re.fullmatch(r"([^<>\r\n]*)<(.*)>", typed.strip())
    name, address = named.groups() if named else ("", typed)
    parts = ADDRESS.fullmatch(address.strip())
    host = parts and _ascii_host(parts[2].lower())
    if not parts or not host:
        raise ImproperlyConfigured(
            f"FARPOST_MAIL_FROM must be like Sunday League <gm@example.org>, not {typed!r}"
        )
    return str(Address(unquote(name.strip()), parts[1], host))


def inbox_settings(typed: str, address: str) -> InboxSettings:
    """No message quotes the value, since it holds a password. The last @ ends the login."""
    parts = re.fullmatch(
        r"(imap|imaps|imap\+ssl|imap\+tls)://([^:]+):(.+)@"
        r"([^\s/:@]+|\[[\da-f:]+])(?::(\d{1,5}))?(?:/([^@]*))?",
        typed.strip(),
        re.IGNORECASE,
    )
    host = parts and _ascii_host(parts[4].lower())
    if not parts or not host or int(parts[5] or 0) > 65535:
        raise ImproperlyConfigured("INBOX_URL must be like imaps://user:password@imap.example.org")
    user, password = unquote_url(parts[2]), unquote_url(parts[3])
    if not ((user + password).isascii() and (user + password).isprintable()):
        raise ImproperlyConfigured(
            "The user and password in INBOX_URL must be in ASCII, since Python sends no other."
        )
    reply_to = ADDRESS.fullmatch(address.strip() or user)
    domain = reply_to and _ascii_host(reply_to[2].lower())
    if not reply_to or not domain:
        raise ImproperlyConfigured(
            "Set INBOX_ADDRESS to the mailbox's address, like orders@example.org. It can be left "
            "out only if the user in INBOX_URL is that address."
        )
    scheme, host = parts[1].lower(), host.strip("[]")
    port = int(parts[5] or (IMAP_TLS_PORT if scheme in ("imaps", "imap+ssl") else IMAP_PORT))
    is_tls = port == IMAP_TLS_PORT or (scheme in ("imaps", "imap+ssl") and port != IMAP_PORT)
    is_plain = scheme == "imap" and host in THIS_MACHINE
    return InboxSettings(
        host=host,
        port=port,
        security="tls" if is_tls else "none" if is_plain else "starttls",
        user=user,
        password=password,
        folder=unquote_url(parts[6] or "").strip("/") or "INBOX",
        address=f"{reply_to[1]}@{domain}",
    )


def database_settings(typed: str) -> dict[str, object]:
    try:
        if urlsplit(typed).scheme not in ("postgres", "postgresql"):
            raise ValueError
        config: dict[str, object] = environ.Env.db_url_config(typed)
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://user:password@host/name, or be left unset. "
            "Percent-encode the password: / is %2F."
        ) from None
    return config


def _ascii_host(host: str) -> str | None:
    """None if Django would refuse a request for this host."""
    try:
        host = host if host.isascii() else idna.encode(host, uts46=True).decode()
    except idna.IDNAError:
        return None
    return host if re.fullmatch(r"[a-z\d.-]+|\[[\da-f:]+]", host) else None
