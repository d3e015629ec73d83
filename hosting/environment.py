"""Reading the environment variables that hold addresses. Each error message is one line."""

import re
from email.headerregistry import Address
from email.utils import unquote
from urllib.parse import quote, urlsplit

import environ
import idna
from django.core.exceptions import ImproperlyConfigured

TLS_PORT = 465
STARTTLS_PORTS = (25, 587, 2525, 2587)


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


def mail_sender(typed: str) -> str:
    """A From header, in which a name that holds a comma or the like is quoted."""
    named = re.fullmatch(r"([^<>\r\n]*)<(.*)>", typed.strip())
    name, address = named.groups() if named else ("", typed)
    parts = re.fullmatch(r"([\w.!#$%&'*+/=?^`{|}~-]+)@(.+)", address.strip(), re.ASCII)
    host = parts and _ascii_host(parts[2].lower())
    if not parts or not host:
        raise ImproperlyConfigured(
            f"FARPOST_MAIL_FROM must be like Sunday League <gm@example.org>, not {typed!r}"
        )
    return str(Address(unquote(name.strip()), parts[1], host))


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
