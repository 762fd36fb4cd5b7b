"""Tokenized text split at its spaces, many times as fast as `bytes.split` and a dictionary.

A token is known by a 64-bit digest. Among ten million different tokens, the chance that any two share one,
and so a vector, is 3 in a million.
"""

import numba
import numpy as np

_SPACE, _NEWLINE = b" \n"
_LINE_END = np.uint64(0)
"""The digest that stands for one."""
_USUAL = 16
"""So many bytes are digested even of a shorter token, as the processor could not predict where it ends."""
_FIRST_BYTES = np.array([256**count - 1 for count in range(9)], np.uint64)


class Tokens:
    """Numbers the tokens of one text after another, from 1, in the order that they first appear."""

    def __init__(self) -> None:
        self._count = 1
        self._known = np.array([_LINE_END])
        """The digest of each number."""
        self._table = np.zeros(0, np.int32)
        """A hash table of numbers, with -1 where it is free."""

    def __call__(self, text: bytes) -> tuple[list[bytes], np.ndarray]:
        """The tokens that are new, and the text as numbers. A line's end is 0."""
        padded = b"".join([b" ", text, b" ", b"." * _USUAL])
        gaps = np.flatnonzero(np.frombuffer(padded, np.uint8) <= _SPACE)
        digests, after = np.empty(2 * len(gaps), np.uint64), np.empty(2 * len(gaps), np.int32)
        octets = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))
        digests = digests[: _digest(octets, gaps, digests, after)]
        if len(self._table) <= (most := self._count + len(digests)):
            known, size = self._known[: self._count], 2 << most.bit_length()
            self._count, self._known, self._table = 0, np.empty(size, np.uint64), np.full(size, -1, np.int32)
            self._numbered(known)
        firsts, stream = self._numbered(digests)
        starts, ends = gaps[after[firsts]] + 1, gaps[after[firsts] + 1]
        return [padded[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)], stream

    def _numbered(self, digests: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where each new digest first stands, and every one's number."""
        firsts, stream = np.empty((2, len(digests)), np.int32)
        new = _number(digests, self._table, self._known, self._count, firsts, stream)
        self._count += new
        return firsts[:new], stream


@numba.njit(inline="always")
def _mixed(bits: np.uint64) -> np.uint64:
    """SplitMix64's finaliser (Steele, Lea and Flood 2014)."""
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@numba.njit(nogil=True, cache=True)
def _digest(octets: np.ndarray, gaps: np.ndarray, digests: np.ndarray, after: np.ndarray) -> int:
    """Fill in the digests, and the gap that each token comes `after`; return how many there are.

    `octets` has the eight bytes that start at each place of the text.
    """
    length = 0
    for gap in range(len(gaps) - 1):
        start, end, digest = gaps[gap] + 1, gaps[gap + 1], _LINE_END
        for at in range(start, max(end, start + _USUAL), 8):
            digest = _mixed(
                digest ^ octets[np.uint64(at)] & _FIRST_BYTES[np.uint64(min(max(end - at, 0), 8))]
            )
        digests[length], after[length] = digest, gap
        length += end > start
        digests[length] = _LINE_END
        length += np.uint8(octets[end]) == _NEWLINE
    return length


@numba.njit(nogil=True, cache=True)
def _number(
    digests: np.ndarray,
    table: np.ndarray,
    known: np.ndarray,
    count: int,
    firsts: np.ndarray,
    stream: np.ndarray,
) -> int:
    """Fill `stream` and `firsts`, and return how many digests are new. `count` were known before."""
    new, mask = 0, np.uint64(len(table) - 1)
    for at, digest in enumerate(digests):
        place = digest & mask
        while table[place] >= 0 and known[table[place]] != digest:
            place = (place + np.uint64(1)) & mask
        if table[place] < 0:
            table[place], known[count + new], firsts[new] = count + new, digest, at
            new += 1
        stream[at] = table[place]
    return new
