"""Subword embeddings (Chung et al. 2022, section 3)."""

from engine.embeddings.model import Embeddings
from engine.embeddings.storage import load_embeddings, save_embeddings
from engine.embeddings.variants import Variant

__all__ = ["Embeddings", "Variant", "load_embeddings", "save_embeddings"]
