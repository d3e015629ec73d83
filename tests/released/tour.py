"""Opens a release's files on an empty site, uses the site, and prints what it saw as JSON.

    python tests/released/tour.py FOLDER database|backup|archives

It knows Far Post only by its commands and addresses, so the release itself can run it too.
"""

import json
import lzma
import sys
from datetime import datetime, timedelta
from html.parser import HTMLParser
from io import StringIO
from pathlib import Path

import django
import time_machine
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client

STATE = ("clubs", "players", "fixtures", "tables", "lots", "ledger")
HISTORY = (
    *("seasons", "sessions", "commitments", "competitions", "managers", "appearances", "honours"),
    *("transfers", "trades", "transfer-list", "news", "log", "posts", "polls", "predictions"),
)


class Page(HTMLParser):
    """A page's words, and as "name=value" each option that is chosen and box that is ticked."""

    def __init__(self, html):
        super().__init__()
        self.parts, self.menu = [], None
        self.feed(html)

    def handle_data(self, data):
        self.parts += data.split()

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "select":
            self.menu = attributes.get("name")
        elif "selected" in attributes or "checked" in attributes:
            name = attributes.get("name", self.menu)
            self.parts.append(f"{name}={attributes.get('value', 'on')}")


def command(*arguments):
    output = StringIO()
    try:
        call_command(*map(str, arguments), stdout=output)
    except Exception as error:
        error.add_note(output.getvalue())
        raise
    return output.getvalue()


def get(address, client=None, **headers):
    response = (client or Client()).get(
        address, follow=True, headers=headers, HTTP_HOST="localhost"
    )
    assert response.status_code == 200, (address, response.status_code)
    return response


def rows(address):
    found, address = [], f"{address}?page_size=500"
    while address:
        page = get(address).json()
        found, address = found + page["results"], page["next"]
    return found


def public_data(api, written_at):
    """Less what opening a file adds: lines in the log, and a new seed for the open session."""
    data = {name: rows(f"{api}{name}/") for name in (*STATE, *HISTORY)}
    for name in ("log", "commitments"):
        data[name] = [row for row in data[name] if datetime.fromisoformat(row["at"]) <= written_at]
    del data["sessions"][-1]["seed_hash"]
    last = [row["number"] for row in rows(f"{api}fixtures/") if row["home_goals"] is not None][-1]
    get(api.removeprefix("/api/v1") + f"matches/{last}/")
    return data | {part: get(f"{api}fixtures/{last}/{part}/").json() for part in ("report", "file")}


def private_data(api, game):
    token = {"Authorization": f"Bearer {game['token']}"}
    return {path: get(api + path, **token).json() for path in game["private"]}


def pages(game):
    texts = {}
    for username, address, _ in game["pages"]:
        client = Client()
        client.force_login(get_user_model().objects.get(username=username))
        texts[address] = " ".join(Page(get(address, client).text).parts)
    return texts


def open_files(folder, source, slugs):
    if source == "backup":
        command("restore", folder / "backup.zip")
        return
    if source == "database":
        packed = (folder / "farpost.sqlite3.xz").read_bytes()
        (settings.DATA_DIR / "farpost.sqlite3").write_bytes(lzma.decompress(packed))
    command("prepare")
    if source == "archives":
        for slug in slugs:
            command("import", folder / f"{slug}.zip")


def use_game(slug, game, written_at, has_accounts):
    api = f"/api/v1/games/{slug}/"
    facts = {"opened": public_data(api, written_at)}
    seen = {"facts": facts, "first audit": command("audit", slug)}
    if has_accounts:
        facts["private"], seen["pages"] = private_data(api, game), pages(game)
    # This run takes the stored orders and bids, and the second undo takes a stored snapshot.
    command("advance", slug)
    for _ in range(2):
        command("undo", slug, "--no-input")
    facts["undone"] = {name: rows(f"{api}{name}/") for name in STATE}
    command("advance", slug)
    seen["played again"] = rows(f"{api}fixtures/")
    next_season = get(api).json()["season"] + 1
    command("advance", slug, "--through", f"{next_season}.1")
    seen["next season"] = get(f"{api}seasons/{next_season}/").json()
    return seen | {"last audit": command("audit", slug)}


def main(folder, source):
    contents = json.loads((folder / "contents.json").read_text())
    written_at = datetime.fromisoformat(contents["written_at"])
    django.setup()
    with time_machine.travel(written_at + timedelta(minutes=5), tick=False):
        open_files(folder, source, contents["games"])
        seen = {
            slug: use_game(slug, game, written_at, has_accounts=source != "archives")
            for slug, game in contents["games"].items()
        }
        if source != "archives":
            assert get_user_model().objects.get(username="ann").check_password(contents["password"])
    print(json.dumps(seen))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
