from io import StringIO

import pytest
from django.core.management import call_command

from leagues.models import Game

CLUBS = ("Ayr Café", "Bala Town", "Cork’s Celtic", "=1+1")
POSITIONS = {
    "mswl": ["Gk", "Gk", "Sw", *["Df", "Mf", "Fw"] * 5],
    "manager": ["GK", "GK", "SW", *["DF", "MF", "FW"] * 6],
}


@pytest.fixture
def squads(rules):
    """A header, then four clubs' players: all aged 2, with a skill of 9."""
    return [["club", "name", "position", "age", "skill"]] + [
        [club, f"José Núñez {c}{n:02}", position, "2", "9"]
        for c, club in enumerate(CLUBS, 1)
        for n, position in enumerate(POSITIONS[rules])
    ]


@pytest.fixture
def move_in(db, rules, tmp_path):
    """Runs newgame on files given as rows or as bytes. What it printed is the game's `said`."""

    def run(*options, **files):
        slug, output = f"moved-{Game.objects.count()}", StringIO()
        for name, content in files.items():
            if not isinstance(content, bytes):
                content = "".join(",".join(map(str, row)) + "\n" for row in content).encode()
            path = tmp_path / f"{name}.csv"
            path.write_bytes(content)
            options += (f"--{name.replace('_', '-')}={path}",)
        call_command("newgame", slug, f"--rules={rules}", "--seed=1", *options, stdout=output)
        game = Game.objects.get(slug=slug)
        game.said = output.getvalue()
        return game

    return run
