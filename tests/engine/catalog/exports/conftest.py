import pytest

from engine.catalog.loading import read_catalog


@pytest.fixture
def read(tmp_path):
    """Read text or bytes as a shop's file."""

    def read(content, name="shop.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_catalog(path, **options)

    return read


@pytest.fixture
def listings(read):
    """The same, giving the listings by id."""
    return lambda *args, **options: {item.id: item.listing for item in read(*args, **options).catalog.items}
