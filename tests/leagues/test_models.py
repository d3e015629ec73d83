import pytest

from leagues.models import Session


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Session 22: the Manager Cup final", "session 22: the Manager Cup final"),
        ("Preseason", "preseason"),
        ("Awards", "the awards"),
        ("First close-season auction", "the first close-season auction"),
    ],
)
def test_a_sessions_name_reads_well_in_a_sentence(name, words):
    assert Session(name=name).in_sentence == words
