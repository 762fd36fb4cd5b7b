from hypothesis import given
from hypothesis import strategies as st

from training.embeddings.tokens import Tokens


@given(st.lists(st.text("옷오ab \t\r\n", max_size=40), max_size=6))
def test_tokens_are_numbered_as_python_would_split_them(texts):
    tokens, names = Tokens(), ["END"]
    for text in texts:
        new, stream = tokens(text.encode())
        names += map(bytes.decode, new)
        assert [names[number] for number in stream] == text.replace("\n", " END ").split()
    assert len(set(names)) == len(names)
