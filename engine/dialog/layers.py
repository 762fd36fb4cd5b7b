"""The parts of the dialog network."""

from engine.dialog.history import Role
from engine.dialog.reader import Contexts, Reader
from engine.embeddings.encoder import SentenceEncoder
from engine.layers import Array, Layers

HEAD_LAYERS = 6
SPELLING_DROPOUT = 0.3
"""So many examples are learnt from their words' meanings alone, as an unseen word has no more."""


class InputLayer:
    """Pretrained word vectors through the embeddings' own sentence encoder (section 5.2.1).

    Tuning learns an offset for each word or subword of the corpus. That equals tuning the pretrained table,
    whose other rows would get no gradient, and leaves far less to store.
    """

    def __init__(self, layers: Layers, reader: Reader) -> None:
        self.layers, self.settings = layers, reader.settings
        settings, vocabulary, embeddings = reader.settings, reader.vocabulary, reader.embeddings
        tunes_positions = settings.tunes and embeddings.variant.relative
        relative = layers.given("relative", embeddings.relative, learnt=tunes_positions)
        self.encoder = SentenceEncoder(embeddings.variant, relative, layers)
        self.project = layers.linear("project", embeddings.dim, settings.hidden)
        self.tags = layers.table("tags", 1 + len(vocabulary.tags), settings.hidden, 0.2)
        self.roles = layers.table("roles", len(Role), settings.hidden, 0.5)
        if settings.tunes:
            self.offsets = layers.table("offsets", 1 + len(vocabulary.units), embeddings.dim, 0)
        if settings.spellings:
            self.spellings = layers.table("spellings", settings.spellings, settings.hidden, 0)
        if settings.lexicon:
            self.concepts = layers.table("concepts", 1 + len(vocabulary.concepts), settings.hidden, 0.4)

    def __call__(self, batch: Contexts) -> Array:
        """Returns (batch, length, hidden). A dropped word keeps its part of speech, like an unknown one."""
        layers, settings, vectors = self.layers, self.settings, batch.vectors
        if settings.tunes:
            vectors = vectors + layers.summed(self.offsets, batch.units)
        # Twice as often in the stylist's questions, which someone else may word.
        chance = settings.word_dropout * (1 + (batch.roles == Role.BOT_WORD))
        ids = batch.words * layers.spared(batch.words, chance)
        words = layers.standardized(self.encoder(layers.rows(vectors, ids), ids > 0) * (ids > 0)[..., None])
        inputs = self.project(words * self._by_row(words[:, :1], settings.dropout))
        inputs = inputs + layers.rows(self.tags, batch.tags) + layers.rows(self.roles, batch.roles)
        if settings.spellings:
            spelt = layers.rows(layers.summed(self.spellings, batch.spellings), ids)
            inputs = inputs + spelt * self._by_row(spelt[:, :1, :1], SPELLING_DROPOUT)
        if settings.lexicon:  # some examples are learnt without it, as it lacks many words
            senses = batch.senses * layers.spared(batch.senses[:, :1], settings.dropout)
            inputs = inputs + layers.rows(layers.summed(self.concepts, batch.concepts), senses)
        return inputs

    def _by_row(self, like: Array, chance: float) -> Array:
        """One dropout mask for all the words of a row."""
        return self.layers.dropout(self.layers.xp.ones_like(like), chance)


class Attention:
    """Adds to each of the decoder's states what it reads from an encoder."""

    def __init__(self, layers: Layers, name: str, hidden: int, memory: int) -> None:
        self.layers = layers
        self.query = layers.linear(f"{name}_query", hidden, memory)
        self.output = layers.linear(f"{name}_output", memory, hidden)

    def __call__(self, states: Array, memory: Array, mask: Array) -> Array:
        """states: (batch, steps, hidden); memory: (batch, length, width); mask: (batch, length)."""
        xp, scores = self.layers.xp, self.query(states) @ memory.mT / memory.shape[2] ** 0.5
        return states + self.output(self.layers.softmax(xp.where(mask[:, None], scores, -xp.inf)) @ memory)


class ClassHead:
    """Six fully connected layers. The shortcuts let so deep a stack learn from a small corpus."""

    def __init__(self, layers: Layers, hidden: int, classes: int) -> None:
        widths = [hidden] * (HEAD_LAYERS - 1) + [classes]
        *self.inner, self.last = (
            (layers.norm(f"head_{depth}_norm", hidden), layers.linear(f"head_{depth}", hidden, width))
            for depth, width in enumerate(widths)
        )

    def __call__(self, state: Array) -> Array:
        for norm, linear in self.inner:
            state = state + linear(norm(state)).clip(min=0)
        norm, linear = self.last
        return linear(norm(state))
