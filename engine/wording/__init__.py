"""Putting the catalogue's facts into sentences, from each language's `phrases.yaml`."""
