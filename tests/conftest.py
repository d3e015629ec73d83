import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def _empty_cache():
    """Throttles count in the cache, which no transaction rolls back."""
    cache.clear()
