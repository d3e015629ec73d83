"""An HTTP server on this machine that stands in for Discord, Slack and Telegram."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from leagues.models import ChatChannel
from leagues.models.chat import TOPICS
from messaging.chat.addresses import read_address
from messaging.chat.outbox import send_due

SECRET = "HushHush123"
PATHS = {
    "discord": f"/api/webhooks/42/{SECRET}",
    "slack": f"/services/T1/B2/{SECRET}",
    "telegram": f"/bot42:{SECRET}/sendMessage?chat_id=-1007",
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.attempts += 1
        server.called.set()
        server.may_answer.wait(30)
        status = server.next_statuses.pop(0) if server.next_statuses else server.status
        if status == 200:
            server.received.append((self.path, body))
        if status is None:  # An answer that is not HTTP, and that quotes the address.
            self.wfile.write(f"{self.path}\r\n".encode())
            return
        self.send_response(status, self.path)
        for name, value in server.answer_headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *args):
        pass


class ChatServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.received, self.attempts = [], 0
        self.status, self.next_statuses, self.answer_headers = 200, [], {}
        self.called, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def close(self):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """The site has stopped waiting for a slow answer."""

    def address(self, service="discord"):
        return self.origin + PATHS[service]

    def connect(self, game, service="telegram", **fields):
        """Give the game a chat here, with no test post."""
        _, address = read_address(self.address(service))
        fields = {"topics": list(TOPICS)} | fields
        return ChatChannel.objects.create(game=game, service=service, address=address, **fields)

    def new_messages(self):
        """Send what is due, and return what has arrived since the last call."""
        send_due()
        received, self.received = self.received, []
        return [body.get("content") or body["text"] for _, body in received]


@pytest.fixture
def only_this_machine(monkeypatch):
    """Fail the test, before any look-up or connection, if it would reach another host."""
    look_up = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        if host not in ("127.0.0.1", "localhost"):
            pytest.fail(f"The test would connect to {host}")
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def chat_server(settings, only_this_machine):
    server = ChatServer()
    settings.CHAT_ORIGINS = [server.origin]
    yield server
    server.close()
