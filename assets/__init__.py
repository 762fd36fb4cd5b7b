"""Data only: the taxonomy, each language's words and phrases, the demo catalogue and the shipped models."""

from pathlib import Path

ROOT = Path(__file__).parent
