import io
import json
import os
import subprocess

import pytest

from app.cli import main
from training.benchmarks.server import COMMAND

SKIRT = "치마 코디 그냥 보여주세요"
REQUEST = json.dumps({"turns": [{"speaker": "user", "text": SKIRT}]}, ensure_ascii=False)


@pytest.fixture
def catalog(tmp_path):
    rows = "id,상품명,가격\n01,\x1b[2J치마,10000\n02,셔츠,20000\n03,로퍼,30000\n04,운동화,40000\n"
    (path := tmp_path / "내 가게.csv").write_text(rows, encoding="utf-8")
    return str(path)


@pytest.fixture
def run(catalog, monkeypatch, capsys):
    def run(command, data):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        assert main([command, "--catalog", catalog]) == 0
        return capsys.readouterr().out

    return run


def test_each_line_gets_its_answer_or_its_error(run):
    lines = [b"{", b"", b"\xff", b"[]", b'{"turns": 1}', b"x" * 2_500_000, REQUEST.encode()]
    *errors, reply = map(json.loads, run("reply", b"\n".join(lines)).splitlines())
    causes = ["Invalid JSON", "Invalid JSON", "an object", "turns:", "1 MB"]
    assert all(cause in each["error"] for cause, each in zip(causes, errors, strict=True))
    assert "01" in [piece["id"] for piece in reply["outfit"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_requests_that_windows_saved_get_the_same_answers(run, encoding):
    expected = run("recommend", REQUEST.encode())
    assert run("recommend", f"{REQUEST}\r\n\r\n{REQUEST}\r\n".encode(encoding)) == 2 * expected


@pytest.mark.parametrize("rubbish", [b"\xff\xfe", b"x\0", b"\0\0\0x"])
def test_a_first_line_that_only_looks_like_utf_16_spoils_no_other(run, rubbish):
    error, answer = map(json.loads, run("recommend", rubbish + b"\n" + REQUEST.encode()).splitlines())
    assert "Invalid JSON" in error["error"] and answer["outfit"]


def test_utf_16_that_is_cut_short_gets_an_error(run):
    answer, error = map(json.loads, run("recommend", f"{REQUEST}\n".encode("utf-16") + b"{").splitlines())
    assert "Invalid JSON" in error["error"] and answer["outfit"]


def test_a_speaker_may_be_written_in_any_case_or_width(run):
    assert run("recommend", REQUEST.replace("user", " Ｕser").encode()) == run("recommend", REQUEST.encode())


def test_the_terminal_shows_outfits_and_takes_a_turn_back(run):
    shown = run("chat", f"{SKIRT}\n신발만 바꿔줘\n/undo\n/new\n".encode())
    greeting, first, swapped, undone, anew = shown.strip().split("\n\n")
    assert "[하의]" in first and "10,000원" in first and "\x1b" not in first
    assert (undone, anew) == (first, greeting)
    assert ("(03)" in first) != ("(03)" in swapped)


def test_a_hangul_path_and_request_work_in_an_ascii_locale(catalog):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [COMMAND, "reply", "--catalog", catalog]
    done = subprocess.run(command, input=REQUEST.encode(), env=ascii_only, capture_output=True, check=True)
    assert "셔츠" in [piece["name"] for piece in json.loads(done.stdout)["outfit"]]
