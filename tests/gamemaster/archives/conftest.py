from io import BytesIO

import pytest

from gamemaster.archives.exporting import export_game


@pytest.fixture
def export():
    def run(game):
        file = BytesIO()
        export_game(game, file)
        return file.getvalue()

    return run
