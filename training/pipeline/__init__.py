"""Rebuilding every shipped model from the public corpora."""
