import base64
import sys
import zlib
from io import BytesIO

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from auctions.state import load_state
from clubs.seats import appoint
from engine.dice import Dice
from engine.problems import Refused
from gamemaster.archives import importing, unfinished
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.downloads import download
from gamemaster.seats import dismiss
from gamemaster.undo import last_played, undo
from hosting.models import Stamp
from hosting.tasks import prune
from leagues.documents import pack, unpack
from leagues.log import log
from leagues.models import Game
from tests.copies import exported
from tests.factories import PostFactory
from tests.games import play_season, send
from tests.zip_files import altered, history, manifest

pytestmark = pytest.mark.both_databases  # In both rule sets, which store different details.

mswl = pytest.mark.parametrize("rules", ["mswl"])


def load(archive, slug="copy", by=None):
    return import_game(BytesIO(archive), slug, by)


def site():
    models = [model for model in apps.get_models() if model is not Stamp]
    return [list(model.objects.order_by("pk").values()) for model in models]


def test_an_imported_game_is_identical_and_rolls_the_same_dice(game):
    play_season(game)
    archive = exported(game)
    copy = load(archive)
    assert history(exported(copy)) == history(archive)
    assert load_state(copy) == load_state(game)
    for each in (game, copy):
        undo(each, last_played(each).pk)
        for _ in range(3):
            advance(each)
    assert download(copy, "results") == download(game, "results")
    assert download(copy, "ledger") == download(game, "ledger")
    assert audit(copy).faults == []


def test_it_arrives_paused_with_a_new_seed_and_no_managers(game, gm, club):
    send(club)
    PostFactory(game=game, author=club.manager, kind="wall", body="Hello")
    advance(game)
    game.test_seed = ""
    game.save()
    archive = exported(game)

    copy = load(archive, by=gm)

    assert (copy.status, list(copy.gms.all())) == ("paused", [gm])
    assert copy.open_session.seed not in ("", game.open_session.seed)
    assert copy.open_session.seed_hash in copy.log.first().text
    twin = copy.clubs.get(number=club.number)
    assert (twin.manager, twin.seat) == (None, "vacant")
    assert list(twin.tenures.values_list("name", "user", "last_turn")) == [("ann", None, game.turn)]
    author = copy.posts.get().author
    assert author.username == "ann (imported)"
    assert not author.is_active and not author.has_usable_password()
    assert history(exported(copy)) == history(archive)
    assert load(exported(copy), "third").posts.get().author.username == "ann (imported 2)"
    assert audit(copy).faults == []


@mswl
def test_an_archive_from_before_a_migration_is_brought_up_to_date(game):
    """As if the last migration of `leagues` had come with a later version."""
    advance(game)
    archive, loader = exported(game), MigrationLoader(None)
    later = set(loader.graph.backwards_plan(loader.graph.leaf_nodes("leagues")[0]))
    earlier = [each for each in manifest(archive)["migrations"] if tuple(each) not in later]
    models = loader.project_state([tuple(each) for each in earlier]).apps.get_models()
    columns = {m._meta.db_table: {f.column for f in m._meta.concrete_fields} for m in models}

    def drop(tables):
        for name in tables.keys() - columns.keys():
            del tables[name]
        for name, rows in tables.items():
            rows[:] = [{k: v for k, v in row.items() if k in columns[name]} for row in rows]

    copy = load(altered(archive, drop, migrations=earlier))

    assert load_state(copy) == load_state(game)
    assert audit(copy).faults == []


def cell(table, **values):
    return lambda tables: tables[table][0].update(values)


BOMB = base64.b64encode(zlib.compress(b" " * 40_000_000, 1)).decode()
TAMPERING = {
    "another game's club": cell("players_player", club_id=7),
    "a row counted from the end": cell("players_player", club_id=0),
    "another game": cell("clubs_club", game_id=2),
    "an account": cell("community_post", author_id=2),
    "a manager": lambda tables: [row.update(manager_id=1) for row in tables["clubs_club"]],
    "an owner": cell("auth_user", is_superuser=True),
    "a GM": lambda tables: tables.update(leagues_game_gms=[{"id": 1, "game_id": 1, "user_id": 1}]),
    "two games": lambda tables: tables["leagues_game"].append(tables["leagues_game"][0]),
    "a missing table": lambda tables: tables.pop("finance_entry"),
    "no open session": cell("leagues_game", turn=99),
    "a session with no address": cell("leagues_session", season=2_000_000_000),
    "unknown rules": cell("leagues_game", rules="cricket"),
    "an unknown time zone": cell("leagues_game", time_zone="Mars/Olympus"),
    "no deadline day": cell("leagues_game", deadline_days="[]"),
    "impossible settings": cell("leagues_game", next_settings='{"match":{"min_skill":999}}'),
    "broken JSON": cell("players_player", detail="{"),
    "a list for JSON": cell("players_player", detail="[]"),
    "a word for a number": cell("players_player", skill="great"),
    "a vast number": cell("players_player", skill=10**30),
    "a long name": cell("players_player", name="x" * 61),
    "a NUL": cell("players_player", name="a\0b"),
    "no name": cell("players_player", name=None),
    "a bomb": cell("matches_match", report=BOMB),
}


@mswl
def test_a_strangers_file_reaches_nothing_and_leaves_nothing(game, gm):
    PostFactory(game=game, author=gm, kind="wall", body="Hello")
    advance(game)
    archive, before = exported(game), site()
    for what, change in TAMPERING.items():
        with pytest.raises(Refused, match="damaged"):
            load(altered(archive, change))
            pytest.fail(f"An archive with {what} was imported")
    assert site() == before
    assert load(altered(archive))


def snapshot(change):
    def edit(tables):
        run = tables["gamemaster_run"][-1]
        state = unpack(base64.b64decode(run["state_before"]))
        change(state)
        run["state_before"] = base64.b64encode(pack(state)).decode()

    return edit


def nameless(state):
    for club in state["clubs"].values():
        for player in club["players"]:
            player["name"] = ""


def test_a_game_that_fails_the_audit_or_cannot_be_played_is_refused_with_the_cause(game, fixture):
    advance(game)
    archive, before = exported(game), site()
    unknown_position = {"mswl": "Gok is not a type", "manager": r"players\.0\.position"}[game.rules]
    for cause, change in (
        ("is 100, above the most of", cell("players_player", skill=100)),
        (unknown_position, cell("players_player", position="Gok")),
        ("The name of player 1 is missing", cell("players_player", name="")),
        ("holds 3999 .*, but its ledger ends at", cell("finance_account", balance=3999)),
        (
            "replays as",
            lambda tables: [
                row.update(home_goals=19)
                for row in tables["matches_fixture"]
                if row["number"] == fixture.number
            ],
        ),
        ("At session: Field required", snapshot(lambda state: state.pop("session"))),
        ("can't be played. It stopped while working on", snapshot(nameless)),
    ):
        with pytest.raises(Refused, match=cause):
            load(altered(archive, change))
    assert site() == before


@mswl
def test_the_console_tells_of_each_imported_vacancy_once(game, gm, club, client):
    ann = club.manager
    dismiss(club, ann.pk, "vacant", "A break", gm)
    appoint(club, ann)
    copy = load(exported(game), by=gm)
    client.force_login(gm)
    assert client.get(f"/admin/games/{copy.slug}/").text.count("ann has left") == 1


@mswl
def test_damaged_newer_and_oversized_files_are_refused(game, monkeypatch):
    archive, before, dice = exported(game), site(), Dice("damage")
    cut = [archive[: dice.between(0, len(archive) - 1)] for _ in range(20)]
    scratched = [archive[:n] + bytes(100) + archive[n + 100 :] for n in range(0, len(archive), 499)]
    for damaged in (b"", b"club,name", *cut, *scratched):
        with pytest.raises(Refused, match="damaged"):
            load(damaged)
    for entries in ({"format": 2}, {"migrations": [["leagues", "0999_future"]]}):
        with pytest.raises(Refused, match="newer version"):
            load(altered(archive, **entries))
    with pytest.raises(Refused, match="Use farpost restore"):
        load(altered(archive, kind="backup"))
    with pytest.raises(Refused, match="already has a game called mswl"):
        load(archive, None)
    with pytest.raises(Refused, match="letters, digits and hyphens"):
        load(archive, "../up")
    with pytest.raises(Refused, match="unpacks to far more"):
        load(altered(archive, cell("leagues_logentry", text=" " * 5_000_000)))
    monkeypatch.setattr(importing, "MAX_BYTES", 1000)
    with pytest.raises(Refused, match="is over"):
        load(archive)
    assert site() == before and User.objects.count() == 1


def before_each_call(monkeypatch, name, action):
    real = getattr(importing, name)
    monkeypatch.setattr(importing, name, lambda *given: (action(), real(*given))[1])


@mswl
def test_another_game_can_save_while_a_file_is_read_and_checked(
    transactional_db, game, monkeypatch
):
    archive, saves = exported(game), []

    def save():
        assert not connection.in_atomic_block  # On SQLite a transaction is the site's one lock.
        saves.append(log(game, "Another game's row gets an id of its own."))

    def rows_with_saves(package, table, rows=importing.Package.rows):
        for row in rows(package, table):
            if table in ("leagues_logentry", "players_player"):
                save()
            yield row

    monkeypatch.setattr(unfinished, "STEP_SECONDS", 0)
    monkeypatch.setattr(importing.Package, "rows", rows_with_saves)
    before_each_call(monkeypatch, "check_readable", save)
    before_each_call(monkeypatch, "check_playable", save)
    copy = load(archive)
    assert len(saves) > copy.players.count() > 0
    assert audit(copy).faults == []


@mswl
def test_nobody_sees_a_game_until_its_import_has_finished(game, admin_client, monkeypatch):
    archive, seen = exported(game), []

    def look():
        Game.objects.filter(slug=Game.IMPORTING).update(name="Half a game")
        # A real `prune` has its own connection. On this one, PostgreSQL would give it the claim.
        if connection.vendor == "sqlite":
            prune()
        for page in (
            "/",
            "/api/v1/games/",
            "/admin/",
            f"/admin/auth/user/{game.gms.get().pk}/change/",
        ):
            answer = admin_client.get(page, follow=True)
            seen.append((answer.status_code, "Half a game" in answer.text))

    before_each_call(monkeypatch, "check_playable", look)
    assert not load(archive).private
    assert seen == [(200, False)] * 4


@mswl
def test_a_name_that_is_taken_during_the_import_is_refused(game, monkeypatch):
    archive = exported(game)

    def take():
        Game.objects.filter(pk=game.pk).update(slug="copy")

    before_each_call(monkeypatch, "check_playable", take)
    with pytest.raises(Refused, match="already has a game called copy"):
        load(archive)
    assert list(Game.objects.all()) == [game]


@mswl
def test_what_a_killed_import_left_is_deleted(game, gm, monkeypatch):
    PostFactory(game=game, author=gm, kind="wall", body="Hello")
    archive, before = exported(game), site()
    monkeypatch.setattr(importing, "discard_unfinished", lambda: None)
    before_each_call(monkeypatch, "check_playable", sys.exit)
    with pytest.raises(SystemExit):
        load(archive)
    assert site() != before
    prune()
    assert site() == before
