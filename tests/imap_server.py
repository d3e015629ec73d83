"""A real Dovecot on spare ports, and the SMTP server that delivers to it."""

import grp
import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from imapclient import IMAPClient

from hosting.environment import inbox_settings
from tests.servers import is_listening, spare_port, wait_until

ADDRESS, PASSWORD = "orders@example.org", "p@ss/word?"
DOVECOT = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
CONFIG = """
protocols = imap
listen = 127.0.0.1
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%n
mail_fsync = never
auth_failure_delay = 0
ssl_cert = <{folder}/cert.pem
ssl_key = <{folder}/key.pem
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""
MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
    "-out cert.pem -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
)


class Dovecot:
    """Every user name is a mailbox, with the one password."""

    def __enter__(self):
        self.port, self.tls_port = spare_port(), spare_port()
        self.folder = Path(tempfile.mkdtemp(prefix="farpost-dovecot-"))
        self.certificate = self.folder / "cert.pem"
        # Dovecot refuses to read mail as root.
        user = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
        group = grp.getgrgid(user.pw_gid).gr_name
        os.chown(self.folder, user.pw_uid, -1)
        as_user = {"cwd": self.folder}
        if os.geteuid() == 0:
            as_user |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
        subprocess.run(MAKE_CERTIFICATE.split(), check=True, capture_output=True, **as_user)
        config = self.folder / "dovecot.conf"
        config.write_text(
            CONFIG.format(user=user.pw_name, group=group, password=PASSWORD, **vars(self))
        )
        config.chmod(0o644)
        self.process = subprocess.Popen([DOVECOT, "-F", "-c", config], **as_user)
        wait_until(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None
        return self

    def __exit__(self, *exception):
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)


class MailboxClient:
    """One test's own mailbox, as the site's host sees it."""

    def __init__(self, dovecot):
        self.user = secrets.token_hex(6)
        self.url = f"imap://{self.user}:{PASSWORD}@127.0.0.1:{dovecot.port}"
        self.client = IMAPClient("127.0.0.1", dovecot.port, ssl=False, timeout=60)
        self.client.login(self.user, PASSWORD)
        self.client.select_folder("INBOX")

    def put(self, message, at=None, flags=()):
        """`at` is when the server had it."""
        self.client.append("INBOX", bytes(message), flags, at)

    def contents(self):
        """The flags of each mail."""
        self.client.noop()
        flags = self.client.get_flags(self.client.search()).values()
        return [set(each) - {rb"\Recent"} for each in flags]


@pytest.fixture(scope="session")
def dovecot():
    if not DOVECOT:
        pytest.skip("Dovecot is not installed")
    with Dovecot() as server:
        yield server


@pytest.fixture
def mailbox(dovecot, mail_server, settings):
    """The site's mailbox. `mail_server` delivers to it whatever is sent to `ADDRESS`."""
    mailbox = MailboxClient(dovecot)
    settings.INBOX = inbox_settings(mailbox.url, ADDRESS)
    mail_server.mailboxes[ADDRESS] = mailbox.put
    yield mailbox
    mailbox.client.shutdown()
