import io
import json
import os
import shutil
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from app import answers
from app.serving import uploads
from app.serving.dialog_log import logging_dialogs
from engine.catalog.exports import tables
from engine.models import SHIPPED
from training.dialog.corpus import read_dialogs

SKIRT = {"speaker": "user", "text": "치마 코디 그냥 보여주세요"}
OWN = "id,name,price\nA,ワンピース,5900円\nB,パンプス,4900円\n".encode("cp932")


def ids(response):
    return [piece["id"] for piece in response.json()["outfit"]]


def test_a_reply_has_the_catalogues_own_ids_and_prices(serve):
    reply = serve().post("/api/reply", json={"turns": [SKIRT]}).json()
    skirt = next(piece for piece in reply["outfit"] if piece["slot"] == "bottom")
    assert (skirt["id"], skirt["price"], skirt["picture"]) == ("002", 49000, "https://shop.example/skirt.jpg")
    assert (reply["act"], reply["language"], reply["currency"]) == ("recommend", "ko", "KRW")
    assert 0 <= reply["trace"]["dialog"]["probability"] <= 1


def test_recommend_ranks_candidates_and_openapi_describes_it(serve):
    client, wish = serve(), {"speaker": "user", "text": "운동화 신고 싶어요"}
    request = {"turns": [wish], "candidates": [["001", "002", "003"], ["001", "002", "004"]], "limit": 1}
    answer = client.post("/api/recommend", json=request).json()
    assert (answer["ranking"], answer["best"]["shoes"]) == ([1, 0], ["004"])
    schema = client.get("/openapi.json").json()["components"]["schemas"]["Recommendation"]
    assert schema["properties"].keys() == answer.keys()


def test_recommend_writes_prices_in_the_conversations_language(serve):
    answer = serve().post("/api/recommend", json={"turns": [SKIRT | {"text": "スカートのコーデ"}]}).json()
    assert "49,000ウォン" in [piece["price_text"] for piece in answer["outfit"]]


def test_odd_messages_and_ids_that_have_left_get_an_answer(serve):
    client = serve()
    texts = [
        "👗👠",
        "",
        " \n",
        "치마\x00바지",
        "<script>*x*</script>",
        "9" * 400 + "만원",
        "-5원 이하",
        "영하 999도",
    ]
    gone = {"speaker": "bot", "text": "", "outfit": ["gone", "002"]}
    click = {"speaker": "user", "text": "", "action": {"kind": "similar", "target": "gone"}}
    for turns in [[], [SKIRT, gone, click], *([{"speaker": "user", "text": text}] for text in texts)]:
        assert client.post("/api/reply", json={"turns": turns}).json()["text"]
        ranked = client.post("/api/recommend", json={"turns": turns, "candidates": [["gone"], []]})
        assert sorted(ranked.json()["ranking"]) == [0, 1]


def test_a_bad_request_is_told_its_fault_and_the_server_carries_on(serve):
    client = serve()
    for body, status, cause in [
        (b'{"turns": [', 422, "Invalid JSON"),
        (b"\xff\x00\xfe", 422, "Invalid JSON"),
        (b"[" * 100_000, 422, "Invalid JSON"),
        (b"", 422, "JSON object"),
        (b'{"turns": [], "language": "fr"}', 422, "language: Input should be 'ko' or 'ja'"),
        (b'{"turns": [{"speaker": "user", "text": "\\ud800"}]}', 422, "turns[0].text"),
        (json.dumps({"turns": [SKIRT | {"text": "x" * 2001}]}), 422, "2000 characters"),
        (json.dumps({"turns": [SKIRT] * 401}), 422, "400 items"),
        (b" " * 1_000_001, 413, "1 MB"),
        (iter([b" " * 600_000] * 2), 413, "1 MB"),
    ]:
        response = client.post("/api/reply", content=body)
        assert (response.status_code, cause in response.json()["error"]) == (status, True), response.text
    assert client.get("/api/health").json() == {"status": "ok", "items": 4, "catalog_problem": None}


def test_long_conversations_hold_up_no_other(serve, monkeypatch):
    entered, release, reply = threading.Event(), threading.Event(), answers.reply

    def slow_if_long(stylist, request):
        if len(request.turns) > 1:
            entered.set()
            assert release.wait(60)
        return reply(stylist, request)

    monkeypatch.setattr(answers, "reply", slow_if_long)
    client, long = serve(), {"turns": [SKIRT | {"text": "." * 2000}] * 3}
    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(client.post, "/api/reply", json=long) for _ in range(3)]
        assert entered.wait(60)
        assert "002" in ids(client.post("/api/reply", json={"turns": [SKIRT]}))
        assert not any(each.done() for each in waiting)
        release.set()
    assert [each.result().status_code for each in waiting] == [200] * 3


def test_pictures_come_only_from_the_catalogues_folder(serve, catalog):
    client = serve()
    assert client.get("/api/picture?id=001").content == b"inside"
    (photo := catalog.with_name("shirt.png")).unlink()
    photo.symlink_to("../outside.png")
    for item in ("001", "002", "003"):
        assert client.get("/api/picture", params={"id": item}).text.startswith("<svg")
    assert client.get("/api/picture?id=shirt.png").status_code == 404


def test_the_login_covers_the_page_and_the_api(serve):
    client = serve(login="주인:se:cret")
    for path in ("/", "/api/health", "/openapi.json", "/page/page.css", "/api/picture?id=001"):
        assert client.get(path).status_code == client.get(path, auth=("주인", "se")).status_code == 401
    assert client.post("/api/reply", json={"turns": []}).status_code == 401
    assert client.post("/api/reply", json={"turns": []}, auth=("주인", "se:cret")).status_code == 200


def test_another_sites_page_cannot_post(serve):
    response = serve().post("/api/catalogs", content=OWN, headers={"sec-fetch-site": "cross-site"})
    assert response.status_code == 403


def test_gradios_ways_to_files_are_closed(serve):
    client = serve()
    for path in ("upload", "file=shirt.png", "proxy=x", "queue/join"):
        assert client.post(f"/gradio_api/{path}").status_code == 404
    file = {"path": "shirt.png", "meta": {"_type": "gradio.FileData"}}
    assert client.post("/gradio_api/run/predict", json={"data": [file], "fn_index": 0}).status_code == 400


def test_an_upload_serves_its_owner_on_any_worker_and_nobody_else(serve):
    one, other = serve(), serve()
    key = one.post("/api/catalogs", content=OWN).json()["id"]
    assert ids(other.post("/api/recommend", json={"turns": []}, params={"catalog": key})) == ["A", "B"]
    assert "A" not in ids(one.post("/api/recommend", json={"turns": []}))
    one.delete(f"/api/catalogs/{key}")
    for wrong in (key, "../scratch"):
        assert other.post("/api/reply", json={"turns": []}, params={"catalog": wrong}).status_code == 410


def test_an_upload_expires(tmp_path):
    kept = uploads.Uploads(tmp_path, None)
    old, new = kept.add(OWN).id, kept.add(OWN).id
    os.utime(next((tmp_path / old).iterdir()), (0, 0))
    kept.expire()
    assert [folder.name for folder in tmp_path.iterdir()] == [new]


def test_an_unusable_upload_is_refused_and_leaves_nothing(serve, tmp_path):
    client, swollen = serve(), io.BytesIO()
    with zipfile.ZipFile(swollen, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/worksheets/sheet1.xml", bytes(tables.MAX_BYTES + 1))
    for data, cause in [
        (swollen.getvalue(), "unpack"),
        (b" " * (uploads.MAX_BYTES + 1), "10 MB"),
        (b"name\n" + b"coat\n" * (uploads.MAX_ITEMS + 1), "20,000 rows"),
        ("상품명\n가방\n".encode(), "no clothes"),
    ]:
        error = client.post("/api/catalogs", content=data).json()["error"]
        assert cause in error and str(tmp_path) not in error
    assert not any((tmp_path / "scratch").iterdir())


def test_the_owner_can_turn_off_uploads_and_the_explorer(serve):
    with serve(uploads=False, explorer=False) as client:
        page = client.get("/").text
        assert "composer" in page
        assert "Your catalogue\\u003c" not in page and "Word map" not in page
        assert client.post("/api/catalogs", content=OWN).status_code == 404
        assert client.get("/api/projector?model=ko").status_code == 404


def test_a_changed_catalogue_is_served_and_a_broken_one_is_not(serve, catalog):
    def health_once(holds):
        for _ in range(600):
            if holds(health := client.get("/api/health").json()):
                return health
            time.sleep(0.05)
        pytest.fail(str(health))

    client = serve()
    catalog.write_bytes(OWN)
    health_once(lambda health: health["items"] == 2)
    catalog.write_bytes(b"")
    assert str(catalog.parent) not in health_once(lambda health: health["catalog_problem"])["catalog_problem"]
    assert ids(client.post("/api/recommend", json={"turns": []})) == ["A", "B"]


def test_a_logged_conversation_is_one_dialog_for_training(serve, tmp_path):
    log, turns = tmp_path / "dialogs.jsonl", []
    with logging_dialogs(log):
        client = serve(log_dialogs=log)
        for text in (SKIRT["text"], "고마워요"):
            turns.append({"speaker": "user", "text": text})
            reply = client.post("/api/reply", json={"turns": turns}).json()
            outfit = [piece["id"] for piece in reply["outfit"] or ()]
            turns.append({"speaker": "bot", "text": reply["text"], "outfit": outfit})
    (dialog,) = read_dialogs([log])
    assert [row.turn.text for row in dialog] == [turn["text"] for turn in turns]
    assert "002" in dialog[1].turn.outfit and dialog[3].tags
    assert log.stat().st_mode & 0o077 == 0


def test_a_model_that_breaks_is_named_to_the_shop_and_not_to_the_visitor(serve, tmp_path, caplog):
    (folder := tmp_path / "models" / "ko" / "generator").parent.mkdir(parents=True)
    shutil.copytree(SHIPPED / "ko" / "generator", folder)
    client = serve(models=tmp_path / "models", explorer=False)
    (folder / "model.json").write_text("{")
    answer = client.post("/api/reply", json={"turns": [{"speaker": "user", "text": "오늘 너무 피곤해"}]})
    assert answer.status_code == 503
    assert str(tmp_path) not in answer.text
    assert str(folder) in caplog.text
