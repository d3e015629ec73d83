"""How the files in this folder were written. It runs only on a checkout of its release:

PYTHONPATH=CHECKOUT python tests/released/039dccb/write.py
"""

import json
import lzma
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import time_machine

HERE = Path(__file__).resolve().parent
SATURDAY = datetime(2026, 1, 3, 12, tzinfo=UTC)  # Six days from a deadline, so trading is open.
PASSWORD = "a long password"
# The session that each game has open, and a rule that waits for its next season.
GAMES = {
    "mswl": ((2, 4), ("competitions", "youth_cup_fine", 45)),
    "manager": ((1, 4), ("team", "youth_price", 35)),
}


def plant_game(rules, gm, ann, bob, cat, dan):
    from django.utils import timezone
    from matches.forms.rule_sets import write_form
    from matches.listings import involving

    from auctions import listings, rulings
    from auctions.bids import open_lots
    from auctions.state import load_state
    from clubs import recruitment
    from clubs.models import Application
    from clubs.seats import appoint
    from community import polls, posts
    from community.messages import send_message
    from community.predictions import predict
    from community.subjects import match_key
    from gamemaster.controls import advance
    from gamemaster.planning import plan_settings
    from gamemaster.seats import dismiss, name_stand_in
    from leagues.tokens import make_token
    from matches.absence import give_notice
    from matches.drafts import save_draft, save_lineup
    from tests import market
    from tests.games import make_game, open_fixtures, send, suggested

    stop, (part, rule, value) = GAMES[rules]
    game = make_game(rules, gm=gm, seed="")

    def play_until(key):
        while game.open_session.key < key:
            advance(game)

    play_until((stop[0], stop[1] - 2))
    club, rival, partner, spare = clubs = list(game.clubs.filter(division=1))
    for each, user in zip(clubs, (ann, bob, cat, dan), strict=True):
        appoint(each, user, gm)
        each.game = game
        market.set_balance(each, 1500)
    market.clear_the_way(game)
    deal = market.offer(club, rival, message="A fair price")
    market.accept(rival, deal)
    rulings.fine_or_award(
        rival, 20, "k", "Late programme", fine=True, by=gm, seen=rulings.rulings_made(game)
    )
    dismiss(spare, dan.pk, "vacant", "Gone quiet", gm)
    article = "The crowd sang Olé all evening, and 山田 scored twice. " * 5
    posts.publish(game, ann, "article", article, "A night to remember")
    while game.open_session.key < stop:  # Cat sends nothing, and gets NMRs.
        send(club)
        send(rival)
        for fixture in open_fixtures(game)[:1]:
            predict(game, ann, *game.open_session.key, {match_key(fixture): (2, 1)}, timezone.now())
        advance(game)

    now, (season, session) = timezone.now(), stop
    orders = suggested(club)
    send(club, orders)
    save_lineup(club, ann, "Cup side", next(iter(orders.lineups.values())))
    later = game.fixtures.filter(involving(club), season=season, session__gt=session)[0]
    ahead = game.rulebook.suggest_orders(load_state(game), club.number, later.session)
    values = write_form(game, ahead) | {"match": [str(each) for each in ahead.lineups]}
    field, choice = {"mswl": ("offside_trap", "on"), "manager": ("tactic", "P")}[rules]
    field = f"m{later.number}-{field}"
    assert values.get(field) != [choice]
    save_draft(club, ann, season, later.session, values | {field: [choice]})
    give_notice(rival, season, session, [session, session + 1], by=bob, arrived=now)
    name_stand_in(rival, dan, gm)
    lot = min(open_lots(game), key=lambda lot: lot.reserve)
    market.bid(club, {lot.number: lot.reserve + 1})
    offer = market.offer(partner, club, message="He would suit you")
    listings.list_player(rival, market.spare(rival).number, 150, "Wants first-team football")

    posts.publish(game, bob, "forum", "Who will win it?", "The title")
    send_message(game, cat, ann, "Have you seen my offer?")
    polls.open_poll(game, gm, "Shall we move to Fridays?", ["Yes", "No"], now + timedelta(days=1))
    polls.vote(game, ann, "1", 1, now)
    recruitment.invite(game, spare, 1, "For my cousin", gm)
    recruitment.apply(Application(game=game, name="Zed", email="zed@example.org", message="Keen"))
    settings = load_state(game).settings
    planned = replace(settings, **{part: replace(getattr(settings, part), **{rule: value})})
    plan_settings(game, planned, [f"{rule}: {value}"], gm)

    site, sessions = f"/games/{rules}/", f"seasons/{season}/sessions/"
    return {
        "token": make_token(game, ann, "Bot"),
        "private": ["me/news/", f"{sessions}{session}/orders/", f"{sessions}{session}/bids/"],
        "pages": [
            ("ann", f"{site}{sessions}{later.session}/orders/", ["Cup side", f"{field}={choice}"]),
            ("ann", f"{site}trades/{offer.number}/", ["He would suit you", "Accept"]),
            ("ann", f"{site}messages/cat/", ["Have you seen my offer?"]),
            ("bob", f"{site}desk/", [f"away={session}", f"away={session + 1}"]),
            ("gina", f"/admin{site}managers/", ["For my cousin", "Zed", "dan"]),
        ],
        "next_season": [part, rule, value],
    }


def write_site(data):
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client
    from django.utils import timezone

    call_command("prepare")
    people = [
        User.objects.create_user(name, f"{name}@example.org", PASSWORD, is_staff=name == "gina")
        for name in ("gina", "ann", "bob", "cat", "dan")
    ]
    games = {rules: plant_game(rules, *people) for rules in GAMES}
    contents = {"written_at": timezone.now().isoformat(), "password": PASSWORD, "games": games}
    (HERE / "contents.json").write_text(json.dumps(contents, indent=1) + "\n")

    call_command("backup", HERE / "backup.zip")
    for slug in GAMES:
        call_command("export", slug, HERE / f"{slug}.zip")
    connection.close()
    with closing(sqlite3.connect(data / "farpost.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(data / "copy")])
    (HERE / "farpost.sqlite3.xz").write_bytes(lzma.compress((data / "copy").read_bytes()))

    client = Client(HTTP_HOST="localhost")
    for slug in GAMES:
        api = f"/api/v1/games/{slug}/fixtures/"
        played = client.get(f"{api}?played=true").json()["results"]
        for number in (played[0]["number"], played[-1]["number"]):
            file = HERE / f"match-{number}-{slug}.json"
            file.write_bytes(client.get(f"/games/{slug}/matches/{number}/file/").content)
            with file.with_suffix(".txt").open("w") as report:
                call_command("match", file, stdout=report)


def write_facts():
    facts = {}
    for source in ("database", "backup", "archives"):
        with TemporaryDirectory() as data:
            seen = subprocess.check_output(
                [sys.executable, HERE.parent / "tour.py", HERE, source],
                env=os.environ | {"FARPOST_DATA_DIR": data},
            )
        facts[source] = {slug: game["facts"] for slug, game in json.loads(seen).items()}
    (HERE / "facts.json.xz").write_bytes(lzma.compress(json.dumps(facts, indent=1).encode()))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ |= {"FARPOST_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "farpost.settings"}
        django.setup()
        with time_machine.travel(SATURDAY):
            write_site(Path(folder))
    write_facts()
