from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections

from leagues.claims import claim


def is_free(job):
    def ask():
        try:
            with claim(job) as claimed:
                return claimed
        finally:
            connections.close_all()

    with ThreadPoolExecutor() as other:
        return other.submit(ask).result()


def test_a_claim_keeps_others_from_that_job_alone_and_ends_with_an_error(db):
    with pytest.raises(ZeroDivisionError), claim("one") as claimed:
        assert (claimed, is_free("one"), is_free("another")) == (True, False, True)
        raise ZeroDivisionError
    assert is_free("one")
