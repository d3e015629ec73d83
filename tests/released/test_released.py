"""What each release stored opens whole today, and plays on. See docs/archive-format.md."""

import json
import lzma
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

HERE = Path(__file__).resolve().parent
RELEASES = sorted(path.parent for path in HERE.glob("*/contents.json"))


def differences(then, now, path=""):
    """What the release showed and today's code doesn't. A new field is no difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key == "catalogue":
                continue  # A digest of the lots, which a new field changes.
            if key in now:
                yield from differences(value, now[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is missing"
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{path} had {len(then)} items, and has {len(now)}"
        else:
            for index, pair in enumerate(zip(then, now, strict=True)):
                yield from differences(*pair, f"{path}/{index}")
    elif then != now:
        yield f"{path} was {then!r}, and is {now!r}"


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize(
    ("source", "database"),
    [
        ("database", "sqlite"),
        ("backup", "sqlite"),
        ("archives", "sqlite"),
        pytest.param("backup", "postgresql", marks=pytest.mark.postgresql),
        pytest.param("archives", "postgresql", marks=pytest.mark.postgresql),
    ],
)
def test_a_releases_games_open_whole_can_be_undone_and_play_on(
    request, host, release, source, database
):
    if database == "postgresql":
        host.env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    command = [sys.executable, HERE / "tour.py", release, source]
    tour = subprocess.run(command, env=host.env, capture_output=True, text=True, timeout=900)
    assert tour.returncode == 0, tour.stderr

    facts = json.loads(lzma.decompress((release / "facts.json.xz").read_bytes()))[source]
    games = json.loads((release / "contents.json").read_text())["games"]
    for slug, game in games.items():
        seen = json.loads(tour.stdout)[slug]
        assert list(differences(facts[slug], seen["facts"], slug)) == []
        assert "All is in order" in seen["first audit"]
        assert "All is in order" in seen["last audit"]
        # The release stored no rolls, but its last session still keeps its results and draws.
        assert list(differences(facts[slug]["opened"]["fixtures"], seen["played again"])) == []
        part, rule, value = game["next_season"]
        assert seen["next season"]["settings"][part][rule] == value
        if source != "archives":
            for _, address, phrases in game["pages"]:
                assert [each for each in phrases if each not in seen["pages"][address]] == [], (
                    address
                )


def has_words_of(then, now):
    words = iter(now.split())
    return all(word in words for word in then.split())


@pytest.mark.parametrize("file", sorted(HERE.glob("*/match-*.json")), ids=lambda file: file.stem)
def test_a_releases_match_file_gives_the_report_that_it_gave_then(file):
    report = StringIO()
    call_command("match", file, stdout=report)
    today = iter(report.getvalue().splitlines())
    # Every line is there, in order. A report may since have gained lines, and a label words.
    for line in file.with_suffix(".txt").read_text().splitlines():
        assert any(has_words_of(line, later) for later in today), line
