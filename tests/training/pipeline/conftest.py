"""A data folder with a few made-up lines of every corpus, laid out as its source publishes it."""

import json
from itertools import product

import pytest


def sentences(*slots):
    return ["".join(parts) for parts in product(*(slot.split("|") for slot in slots))]


KO = sentences(
    "오늘 |어제 |주말에 |아침에 ",
    "친구가 |동생이 |학생이 |손님이 ",
    "영화를 |책을 |치마를 ",
    "봤다.|샀다.|골랐다.",
)
JA = sentences(
    "今日|昨日|週末に|朝に", "友達が|妹が|学生が|客が", "映画を|本を|靴を", "見た。|買った。|選んだ。"
)


def scored(texts):
    """Neighbours in the list differ in fewer words."""
    return [(text, texts[at - at % 5], 5 - at % 5) for at, text in enumerate(texts)]


def table(header, rows, between):
    return "".join(between.join(map(str, row)) + "\n" for row in [header.split(), *rows])


def published():
    sts = table("sentence1 sentence2 score", scored(KO), "\t")
    jsts = "\n".join(json.dumps({"sentence1": a, "sentence2": b, "label": n}) for a, b, n in scored(JA))
    chat = {"utterances": [{"interlocutor_id": "AB"[at % 2], "text": text} for at, text in enumerate(JA[:4])]}
    movies = [{"dialog": [{"speaker": "seeker", "text": JA[0]}, {"speaker": "recommender", "text": JA[1]}]}]
    kyoto = "".join(f"<sen><j>{text}</j><e>Salt & pepper.</e></sen>" for text in JA)
    return {
        "kowiki/AA/wiki_00": '<doc id="5" title="제목">\n제목\n\n' + "\n".join(KO) + "\n\n</doc>\n",
        "nsmc/ratings.txt": table("id document label", [(1, KO[1], 1)], "\t"),
        "nsmc/raw/10001.json": [{"review_id": str(at), "review": text} for at, text in enumerate(KO[:3])],
        "Chatbot_data/ChatbotData.csv": f'Q,A,label\r\n"네, {KO[0]}",{KO[1]},0\r\n',
        "kor-nlu-datasets/KorSTS/sts-train.tsv": sts,
        "kor-nlu-datasets/KorSTS/sts-dev.tsv": sts,
        "wiki_corpus_2.01/BDS/BDS00001.xml": f"<art><tit><j>題</j></tit><par>{kyoto}</par></art>",
        "WikipediaAnnotatedCorpus/org/wiki0000/wiki00000010.org": f"# S-ID:wiki00000010-00\n{JA[0]}\n",
        "JGLUE/datasets/jsquad-v1.3/valid-v1.3.json": {
            "data": [{"paragraphs": [{"context": f"題 [SEP] {JA[1]}"}]}]
        },
        "JGLUE/datasets/jsts-v1.3/train-v1.3.json": jsts,
        "JGLUE/datasets/jsts-v1.3/valid-v1.3.json": jsts,
        "real-persona-chat/real_persona_chat/dialogues/00001.json": chat,
        "multi-relational-multi-party-chat-corpus/corpus/dialogues/B_family/B10001.json": chat,
        "JMRD/data/valid.json": movies,
        "JMRD/data/test.json": [],
    }


@pytest.fixture
def data(tmp_path):
    for name, content in published().items():
        (path := tmp_path / "my data" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return tmp_path / "my data"
