import io

import pytest
from django.core.management import CommandError, call_command

from engine.problems import Refused


def test_restore_reads_standard_input_and_leaves_no_copy(db, monkeypatch, settings, tmp_path):
    def restore(path):
        raise Refused(f"Read {path.read_bytes()}")

    settings.DATA_DIR = tmp_path
    monkeypatch.setattr("hosting.management.commands.restore.restore", restore)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"PK\r\n\xff")))
    with pytest.raises(CommandError) as raised:
        call_command("restore", "-")
    assert str(raised.value) == r"Read b'PK\r\n\xff'"
    assert not list(tmp_path.glob("tmp*"))
