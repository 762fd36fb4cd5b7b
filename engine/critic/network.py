"""The critic's network, which reads a message in order and each reply as a bag of words."""

from engine.critic.reader import CUE_BUCKETS, FIGURES, REPLY_BUCKETS, WORTH, Message, Reply
from engine.generator.network import word_inputs
from engine.generator.reader import BUCKETS
from engine.layers import Array, Layers

SPELLING, CUE, HIDDEN, SUBJECT, STANCE = 96, 64, 160, 128, 64
"""Widths."""
DROPOUT = 0.3


class Network:
    def __init__(self, layers: Layers, dim: int, kinds: int) -> None:
        """dim: that of the embeddings."""
        self.layers, summary = layers, 3 * HIDDEN + SPELLING + CUE
        self._spellings = layers.table("spellings", BUCKETS, SPELLING, 0.02)
        self._cues = layers.table("cues", CUE_BUCKETS, CUE, 0.02)
        self._words = layers.linear("words", dim + SPELLING, HIDDEN)
        self._gru = layers.bidirectional_gru("reader", HIDDEN, 1)
        self.kinds = layers.linear("kinds", summary, kinds)
        self._subject = layers.linear("subject", summary, SUBJECT)
        self._stance = layers.linear("stance", summary, STANCE)
        self._leaning = layers.linear("leaning", kinds + SUBJECT, STANCE)
        self._reply_cues = layers.table("reply_cues", REPLY_BUCKETS, SUBJECT, 0.05)
        self._reply_meaning = layers.linear("reply_meaning", dim, SUBJECT)
        self._reply_stance = layers.linear("reply_stance", SUBJECT, STANCE)
        self._safety = layers.table("safety", REPLY_BUCKETS, 1, 0)
        self._mix = layers.linear("mix", FIGURES + 2, STANCE)
        self._verdict = layers.linear("verdict", STANCE + FIGURES + 2, 1)

    def summaries(self, messages: Message) -> Array:
        """(batch, width): all that the other methods need of each message."""
        layers, xp = self.layers, self.layers.xp
        spellings = layers.rows(self._spellings, messages.spellings)
        real, vectors, spellings = word_inputs(layers, messages.vectors, spellings, messages.length, DROPOUT)
        words = self._words(xp.concat([vectors, spellings], axis=2))
        states, _ = self._gru(words, messages.length)
        peaks = xp.amax(xp.where(real, xp.concat([words, states], axis=2), -1e4), axis=1)
        bag = spellings.sum(axis=1) / self._root(messages.length[:, None])
        cues = self._bag(self._cues, messages.cues * layers.spared(messages.cues, DROPOUT))
        return layers.dropout(xp.concat([peaks, bag, cues], axis=1), DROPOUT)

    def subjects(self, summaries: Array) -> Array:
        """(batch, SUBJECT) directions, each near those of the replies that the corpus gives to such a message."""
        return self.directions(self._subject(summaries))

    def replies(self, replies: Reply) -> Array:
        """(replies, SUBJECT)."""
        return self._bag(self._reply_cues, replies.cues) + 0.3 * self._reply_meaning(replies.meaning)

    def directions(self, vectors: Array) -> Array:
        return self.layers.standardized(vectors) / SUBJECT**0.5

    def fits(self, summaries: Array, answered: Array, replies: Reply, figures: Array) -> Array:
        """(replies,): the log odds that each is fluent and to the point. `answered` gives its message's row.

        The stance is learnt from the labels alone. It is free to hold what the subject misses, such as whether
        the news is good, and whether it is still to come. It leans on the kind of message, and on the drift of
        all its replies.
        """
        layers, xp, vectors = self.layers, self.layers.xp, self.replies(replies)
        directions, rows = self.directions(vectors), xp.arange(len(summaries), device=answered.device)
        drifts = self.directions(((rows[:, None] == answered) * figures[:, WORTH]) @ directions)
        leanings = xp.concat([3 * layers.softmax(self.kinds(summaries)), drifts], axis=1)
        stances = (self._stance(summaries) + self._leaning(leanings))[answered]
        stances = stances * self._reply_stance(layers.dropout(vectors, 0.1))
        cosines = [
            (each[answered] * directions).sum(axis=1)[:, None] for each in (self.subjects(summaries), drifts)
        ]
        known = xp.concat([figures, 3 * cosines[0], cosines[1]], axis=1)
        verdicts = self._verdict(xp.concat([known, xp.tanh(self._mix(known))], axis=1))
        safety = layers.summed(self._safety, replies.cues) / 3
        return (verdicts + safety)[:, 0] + stances.sum(axis=1) / 4 + 2 * figures[:, 0]

    def _bag(self, table: Array, cues: Array) -> Array:
        return self.layers.summed(table, cues) / self._root(1 + (cues > 0).sum(axis=1)[:, None])

    def _root(self, counts: Array) -> Array:
        return self.layers.xp.asarray(counts, dtype=self.layers.xp.float32) ** 0.5
