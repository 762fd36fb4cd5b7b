import io
import json

import numpy as np
import pytest
from gensim.models import KeyedVectors

from app.cli import main
from engine.embeddings import load_embeddings

WORDS = [colour + garment for colour in "흰검빨파" for garment in ["치마", "바지", "셔츠", "코트", "구두"]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("embeddings")
    random = np.random.default_rng(0)
    lines = [" ".join(random.choice(WORDS, 8)) for _ in range(200)]
    (folder / "corpus.txt").write_text("\n".join(lines), encoding="utf-8")
    (folder / "pairs.csv").write_text("a,b,score\n흰치마,흰치마,10\n흰치마,검구두,1\n", encoding="utf-8-sig")
    assert main(["train", "embeddings", *corpus(folder), f"--out={folder}"]) == 0
    return folder


def corpus(folder):
    return ["--lang=ko", f"--corpus={folder}/corpus.txt", "--tokenized", f"--cache={folder}", "--dim=20"]


def test_embed_answers_every_line_with_the_trained_model(folder, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("치마\n\n처음 보는 말\n"))
    assert main(["embed", "--lang=ko", f"--models={folder}"]) == 0
    vectors = np.array([json.loads(line) for line in capsys.readouterr().out.splitlines()])
    assert vectors.shape == (3, 20)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), [1, 0, 1], atol=1e-4)


def test_embed_refuses_an_endless_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("옷" * 10_001))
    assert main(["embed", "--lang=ko"]) == 2
    assert "Line 1 has more than 10,000 characters" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("form", "load"), [("gensim", KeyedVectors.load), ("word2vec", KeyedVectors.load_word2vec_format)]
)
def test_gensim_reads_an_export_with_its_extra_words(folder, tmp_path, form, load):
    (tmp_path / "words.txt").write_text("주름치마\n흰치마\n", encoding="utf-8")
    options = [f"--format={form}", f"--out={tmp_path}/out", f"--words={tmp_path}/words.txt"]
    assert main(["export", "--lang=ko", f"--models={folder}", *options]) == 0
    keyed, model = load(f"{tmp_path}/out"), load_embeddings(folder, "ko")
    assert keyed.index_to_key == [*model.words, "주름치마"]
    np.testing.assert_allclose(keyed.vectors, model.vectors(keyed.index_to_key), rtol=1e-5)


def test_a_folder_is_refused_where_an_export_needs_a_file(folder, tmp_path, capsys):
    assert main(["export", "--lang=ko", f"--models={folder}", "--format=gensim", f"--out={tmp_path}"]) == 2
    assert "is a folder" in capsys.readouterr().err


def test_the_projector_gets_a_label_for_each_vector(folder, tmp_path):
    assert main(["export", "--lang=ko", f"--models={folder}", "--format=projector", f"--out={tmp_path}"]) == 0
    labels = (tmp_path / "metadata.tsv").read_text(encoding="utf-8").splitlines()
    expected = load_embeddings(folder, "ko").vectors(labels)
    assert sorted(labels) == sorted(WORDS)
    np.testing.assert_allclose(np.loadtxt(tmp_path / "vectors.tsv", delimiter="\t"), expected, rtol=1e-5)


def test_evaluate_scores_a_model_beside_fasttext(folder, capsys):
    assert (
        main(["evaluate", "embeddings", *corpus(folder), f"--models={folder}", f"--sets={folder}/pairs.csv"])
        == 0
    )
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "| model | pairs | seconds |"
    assert lines[2].startswith("| WSM.N.CV | 1.000 |")
    assert lines[3].startswith("| FastText | 1.000 |")


def test_every_variant_is_scored_and_can_be_kept(folder, tmp_path, capsys):
    assert (
        main(["evaluate", "variants", *corpus(folder), f"--sets={folder}/pairs.csv", f"--out={tmp_path}"])
        == 0
    )
    names = [line.split()[1] for line in capsys.readouterr().out.splitlines()[2:]]
    assert len(set(names)) == 11
    assert [load_embeddings(tmp_path / name, "ko").name for name in names] == names


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--min-count=1000", "too small to learn from"),
        ("--variant=ESM.N", "without --tokenized"),
        ("--variant=BERT", "is not a variant"),
        ("--preset=huge", "Choose one of default, paper"),
        ("--coverage=90", "is no share"),
        ("--corpus=missing.txt", "missing.txt"),
    ],
)
def test_training_says_what_is_wrong_and_writes_no_model(folder, tmp_path, capsys, option, message):
    assert main(["train", "embeddings", *corpus(folder), f"--out={tmp_path}", option]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
