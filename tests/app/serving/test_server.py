"""The server as a process."""

import socket

import httpx
import pytest

from app.cli import main
from training.benchmarks.server import serving


def test_workers_give_the_same_reply_under_a_sub_path_and_log_no_message(catalog, tmp_path):
    request = {"turns": [{"speaker": "user", "text": "비밀 치마 코디 그냥 보여주세요"}]}
    options = ("--workers", "2", "--root-path", "stylist/", "--catalog", catalog, "--no-explorer")
    with (tmp_path / "log").open("w") as log, serving(*options, log=log) as server:
        replies = {httpx.post(f"{server.address}api/reply", json=request, timeout=90).text for _ in range(6)}
        page = httpx.get(f"{server.address}ko", timeout=90).text
        workers = server.process.children()
    assert len(replies) == 1 and '"id":"002"' in replies.pop()
    assert f'"root":"{server.address}stylist"' in page
    assert (tmp_path / "log").read_text() == ""
    assert len(workers) >= 2


def test_a_taken_port_is_named_with_the_remedy(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert f"127.0.0.1:{port}: Address already in use. Choose another --port" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["reply"]])
def test_a_damaged_model_stops_the_start_with_its_folder(command, tmp_path, capsys):
    (folder := tmp_path / "ko" / "dialog").mkdir(parents=True)
    (folder / "model.json").write_text("{")
    assert main([*command, "--models", str(tmp_path)]) == 2
    assert f"{folder}: this model is damaged" in capsys.readouterr().err
