import threading

import pytest

from engine.catalog import watching
from engine.catalog.watching import WatchedCatalog


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "SETTLE", 0.01)
    (path := tmp_path / "shop.csv").write_text("상품명\n코트\n", encoding="utf-8")
    return path


def settled(watched):
    """The ids on offer once any reload has ended."""
    watched.current()
    for thread in threading.enumerate():
        if thread.name == "catalogue":
            thread.join()
    return list(watched.current().rows)


def test_a_changed_file_is_picked_up(path):
    watched = WatchedCatalog(path)
    path.write_text("상품명\n코트\n셔츠\n", encoding="utf-8")
    assert settled(watched) == ["코트", "셔츠"]


def test_an_unchanged_file_is_not_read_again(path):
    watched = WatchedCatalog(path)
    first = watched.current()
    settled(watched)
    assert watched.current() is first


def test_the_old_catalogue_serves_while_the_new_one_loads(path, monkeypatch):
    watched, finish, load = WatchedCatalog(path), threading.Event(), watching.load_catalog
    monkeypatch.setattr(watching, "load_catalog", lambda *args: finish.wait() and load(*args))
    path.write_text("상품명\n청바지\n", encoding="utf-8")
    assert [list(watched.current().rows) for _ in range(2)] == [["코트"], ["코트"]]
    finish.set()
    assert settled(watched) == ["청바지"]


@pytest.mark.parametrize(
    ("damage", "cause"), [(lambda path: path.write_text(""), "empty"), (lambda path: path.unlink(), "path")]
)
def test_a_broken_file_leaves_the_old_catalogue_and_says_why_until_mended(path, caplog, damage, cause):
    watched = WatchedCatalog(path)
    damage(path)
    assert settled(watched) == ["코트"]
    assert cause in watched.problem
    assert caplog.text.count("still served") == 1
    path.write_text("상품명\n청바지\n", encoding="utf-8")
    assert (settled(watched), watched.problem) == (["청바지"], None)
