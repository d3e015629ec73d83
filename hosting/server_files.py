"""The files that make a Debian server run the site: a systemd unit, a Caddyfile and a command."""

import re
import shlex
from pathlib import Path

HEADER = "# Written by farpost install."
USER = "farpost"
DATA_DIR = "/var/lib/farpost"
DEBIANS_CADDY = (2, 6, 2)
NEWER_CADDY = (2, 6, 4)  # The first with request_buffers.
# The words of the welcome page that comes with Caddy's package.
PLACEHOLDER = [":80", "{", "root", "*", "/usr/share/caddy", "file_server", "}"]


def unit(python: Path, port: int) -> str:
    program = str(python).replace("%", "%%")
    return f"""\
{HEADER}
[Unit]
Description=Far Post
Wants=network-online.target
After=network-online.target time-sync.target

[Service]
User={USER}
StateDirectory=farpost
StateDirectoryMode=0700
WorkingDirectory={DATA_DIR}
Environment=FARPOST_DATA_DIR={DATA_DIR}
ExecStart="{program}" -m farpost serve --port {port}
Restart=always
RestartSec=5
# Only the main process is told to stop. It waits for a session that its child is playing.
KillMode=mixed
TimeoutStopSec=7min
# If a child runs out of memory, the site carries on.
OOMPolicy=continue
UMask=0077
NoNewPrivileges=yes
PrivateTmp=yes
ProtectSystem=strict
ProtectHome=read-only

[Install]
WantedBy=multi-user.target
"""


def caddyfile(site: str, upstream: str, version: tuple[int, ...]) -> str:
    buffer = "request_buffers 10MB" if version >= NEWER_CADDY else "buffer_requests"
    return f"""\
{{
	servers {{
		timeouts {{
			read_header 10s
			# Long enough for the archive of an old league, on a slow line.
			read_body 30m
		}}
	}}
}}

# A form would get a 502 if it were sent just as the site closed an idle connection.
(farpost_transport) {{
	transport http {{
		keepalive off
	}}
}}

# A request is passed on only when it is whole, so slow senders can't stop the site.
(farpost_buffered) {{
	reverse_proxy {upstream} {{
		{buffer}
		import farpost_transport
	}}
}}

# Caddy holds a buffered body in memory, so it asks the site who is sending a large one.
{site} {{
	# 10 MB or more, from a GM. It is passed on as it comes, and the site keeps it on disk.
	@archive header_regexp Content-Length ^[0-9]{{8,}}$
	handle @archive {{
		request_body {{
			max_size 2GiB
		}}
		forward_auth {upstream} {{
			uri /accounts/may-upload/archive/
			import farpost_transport
		}}
		reverse_proxy {upstream} {{
			import farpost_transport
		}}
	}}

	# From 1 MB to 10 MB, from anyone who is logged in.
	@upload header_regexp Content-Length ^[0-9]{{7}}$
	handle @upload {{
		forward_auth {upstream} {{
			uri /accounts/may-upload/
			import farpost_transport
		}}
		import farpost_buffered
	}}

	# Anything else, including a body that doesn't state its length.
	handle {{
		request_body {{
			max_size 1MB
		}}
		import farpost_buffered
	}}
}}
"""


def may_replace_caddyfile(text: str) -> bool:
    """Any other Caddyfile may be serving someone's other sites."""
    return text.startswith(HEADER) or re.sub(r"#.*", "", text).split() in ([], PLACEHOLDER)


def command(python: Path) -> str:
    """Run as root, `farpost` would use the wrong data folder, or leave files that root owns."""
    farpost = f"{shlex.quote(str(python))} -P -m farpost"
    return f"""\
#!/bin/sh
{HEADER} It runs a command as the site's user, on the site's data.
[ "$(id -u)" = 0 ] || exec sudo "$0" "$@"
[ "$1" != install ] || exec {farpost} "$@"
runuser -u {USER} -- test -x . || cd {DATA_DIR} || exit
runuser -u {USER} -- env FARPOST_DATA_DIR={DATA_DIR} {farpost} "$@" || exit
if [ "$1" = configure ] && systemctl is-active --quiet farpost; then
    systemctl restart farpost && echo "The site has been restarted."
fi
"""
