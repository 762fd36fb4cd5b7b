import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.conversation import Turn
from engine.wishes import transcript
from engine.wishes.transcript import TranscriptReader

SAYINGS = [
    *("흰 셔츠에 검은 바지", "치마는 싫어요", "신발만 바꿔줘", "네", "아니요", "10만원 이하로"),
    *("처음 걸로", "더 싼 거", "코트는 어떠세요?", "오늘 피곤하다", "처음부터 다시"),
    *("상의는 그대로", "結婚式です", "赤いのがいい", "二番目"),
]
OUTFITS = [(), (), ("tee-red-0", "jeans-blue-1", "boots-black-0"), ("dress-pink-2", "heels-white-1", "gone")]
TURNS = st.builds(Turn, st.just("user"), st.sampled_from(SAYINGS)) | st.builds(
    Turn, st.just("bot"), st.sampled_from(SAYINGS), st.sampled_from(OUTFITS)
)


@pytest.fixture(scope="module")
def catalog(stylist_in):
    return stylist_in("ko").catalog


def stated(catalog, *texts):
    """The shopper speaks last."""
    turns = [Turn("bot" if (len(texts) - at) % 2 == 0 else "user", text) for at, text in enumerate(texts)]
    brief = TranscriptReader(catalog).read(turns, "ko", "KRW")
    wishes = [wish for wish in brief.wishes if wish.hard]
    return {each.key.replace("type:", "") for each in [*wishes, *brief.budgets.values()]}


@pytest.mark.parametrize(
    ("texts", "wishes"),
    [
        (
            ["셔츠는 흰색, 바지는 검정"],
            {"top/shirt", "shirt/colour:white", "bottom/pants", "pants/colour:black"},
        ),
        (["치마나 원피스"], {"bottom/dress|skirt"}),
        (["빨간 치마는 싫어요"], {"skirt/!colour:red"}),
        (["スニーカーじゃないとダメ"], {"shoes/sneakers"}),
        (["코트는 구겨지지 않는 걸로"], {"outer/coat"}),
        (["赤いバッグに合うワンピース"], {"bottom/dress"}),
        (["코트는 10만원, 전부 30만원까지"], {"outer/coat", "price/outer<=100000", "price/total<=300000"}),
        (["겉옷은 필요 없으신가요?", "네"], {"!outer"}),
        (["검정 로퍼는 어떠세요?", "네, 근데 부츠로요"], {"shoes/boots", "boots/colour:black"}),
        (["피하고 싶은 색이 있으세요?", "노랑이요"], {"!colour:yellow"}),
        (["예산은 얼마나 생각하세요?", "한 15 정도요"], {"price/total<=150000"}),
    ],
)
def test_what_is_stated(catalog, texts, wishes):
    assert stated(catalog, *texts) == wishes


@given(st.lists(TURNS, max_size=30))
def test_bookmarks_never_change_a_reading(catalog, turns):
    reader = TranscriptReader(catalog)
    for stop in range(len(turns)):
        reader.read(turns[:stop], "ko", "KRW").swap_all()
    remembered = reader.read(turns, "ko", "KRW")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transcript, "BOOKMARK_EVERY", 1000)
        assert remembered == TranscriptReader(catalog).read(turns, "ko", "KRW")
