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


@given(st.binary(min_size=1, max_size=40).map(lambda data: bytes(byte | 64 for byte in data)))
def test_tokens_that_differ_in_any_one_byte_or_in_length_are_told_apart(token):
    changed = [token[:at] + bytes([token[at] ^ 1]) + token[at + 1 :] for at in range(len(token))]
    written = [token, token + token[-1:], *changed]
    new, stream = Tokens()(b" ".join(written * 2))
    assert new == written
    assert stream.tolist() == [*range(1, len(written) + 1)] * 2
