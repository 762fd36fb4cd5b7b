"""Tokenized text split at its spaces, several times as fast as `bytes.split` and a dictionary."""

import numba
import numpy as np

_SPACE, _NEWLINE = b" \n"
_FNV_PRIME = np.uint32(16777619)


class Tokens:
    """Numbers the tokens of one text after another, from 1, in the order that they first appear."""

    def __init__(self) -> None:
        self._count = 0
        self._spellings = np.zeros(0, np.uint8)
        """Each token, followed by a space."""
        self._starts = np.zeros(1, np.int64)
        """Token n stands in `_spellings` from `_starts[n - 1]` to `_starts[n]`."""
        self._table = np.zeros(0, np.int32)
        """A hash table of token numbers."""

    def __call__(self, text: bytes) -> tuple[list[bytes], np.ndarray]:
        """The tokens that are new, and the text as numbers. A line's end is 0."""
        spelled = self._starts[self._count]
        if len(self._spellings) <= (needed := int(spelled) + len(text) + 1):
            known = self._spellings[:spelled].tobytes()
            size = 1 << needed.bit_length()
            self._spellings, self._starts = np.zeros(size, np.uint8), np.zeros(size, np.int64)
            self._count, self._table = 0, np.zeros(size, np.int32)
            self._read(known)
        stream = self._read(text)
        return self._spellings[spelled : self._starts[self._count]].tobytes().split(), stream

    def _read(self, text: bytes) -> np.ndarray:
        letters = np.frombuffer(text + b" ", np.uint8)
        stream = np.empty(len(letters), np.int32)
        self._count, length = _number(
            letters, self._table, self._spellings, self._starts, self._count, stream
        )
        return stream[:length]


@numba.njit(nogil=True, cache=True)
def _number(
    letters: np.ndarray,
    table: np.ndarray,
    spellings: np.ndarray,
    starts: np.ndarray,
    distinct: int,
    stream: np.ndarray,
) -> tuple[int, int]:
    """Fill `stream`, and return how many tokens are now known, and its length."""
    length = start = 0
    digest = np.uint32(0)
    for at, letter in enumerate(letters):
        if letter > _SPACE:
            digest = np.uint32((digest ^ letter) * _FNV_PRIME)
            continue
        if at > start:
            place, size = (digest ^ digest >> 15) & (len(table) - 1), at - start
            while table[place]:
                known, same = starts[table[place] - 1], 0
                while same < size and spellings[known + same] == letters[start + same]:
                    same += 1
                if same == size and spellings[known + size] == _SPACE:
                    break
                place = (place + 1) & (len(table) - 1)
            if not table[place]:
                for offset in range(size):
                    spellings[starts[distinct] + offset] = letters[start + offset]
                spellings[starts[distinct] + size] = _SPACE
                starts[distinct + 1] = starts[distinct] + size + 1
                distinct += 1
                table[place] = distinct
            stream[length] = table[place]
            length += 1
        if letter == _NEWLINE:
            stream[length] = 0
            length += 1
        start, digest = at + 1, np.uint32(0)
    return distinct, length
