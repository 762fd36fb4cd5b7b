import pytest
from starlette.testclient import TestClient

from app.serving.application import create_application
from app.serving.settings import Settings
from engine.catalog.watching import WatchedCatalog

ROWS = """상품코드,상품명,판매가,이미지
001,흰 셔츠,39000,shirt.png
002,검정 스커트,49000,https://shop.example/skirt.jpg
003,검정 로퍼,59000,../outside.png
004,흰 운동화,69000,
"""


@pytest.fixture
def catalog(tmp_path):
    (folder := tmp_path / "내 가게").mkdir()
    (folder / "shirt.png").write_bytes(b"inside")
    (tmp_path / "outside.png").write_bytes(b"outside")
    (path := folder / "상품 목록.csv").write_text(ROWS, encoding="utf-8")
    return path


@pytest.fixture
def serve(catalog, tmp_path):
    """A worker's application, in this process. Workers made by one test share their uploads."""
    (scratch := tmp_path / "scratch").mkdir()
    return lambda **settings: TestClient(
        create_application(Settings(catalog=catalog, **settings), WatchedCatalog(catalog), scratch)
    )
