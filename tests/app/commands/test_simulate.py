import json

from app.cli import main


def test_dialogs_are_written_as_json_lines(capsys):
    assert main(["simulate", "--lang", "ja", "--dialogs", "20", "--split", "test"]) == 0
    dialogs = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(dialogs) == 20
    assert any(turn.get("outfit") for dialog in dialogs for turn in dialog["turns"])


def test_a_broken_small_talk_file_is_named(tmp_path, capsys):
    chats = tmp_path / "chats.jsonl"
    chats.write_text("not a dialog\n")
    assert main(["simulate", "--lang", "ko", "--small-talk", str(chats)]) == 2
    printed = capsys.readouterr()
    assert "chats.jsonl, line 1" in printed.err
    assert not printed.out


def test_a_catalogue_is_read_with_the_columns_given(tmp_path, capsys):
    shop = tmp_path / "shop.csv"
    shop.write_text("id,xyz,price\nT,셔츠,10\nB,바지,20\nS,운동화,30\n", encoding="utf-8")
    options = ["--catalog", str(shop), "--column", "name=xyz", "--currency", "USD"]
    assert main(["simulate", "--lang", "ko", "--dialogs", "5", *options]) == 0
    dialogs = [json.loads(line)["turns"] for line in capsys.readouterr().out.splitlines()]
    assert {id_ for turns in dialogs for turn in turns for id_ in turn.get("outfit", ())} == {"T", "B", "S"}
