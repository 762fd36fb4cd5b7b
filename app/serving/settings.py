"""What `maepsi serve` was told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 7860
    workers: int = 1
    root_path: str = ""
    login: str | None = field(default=None, repr=False)
    log_dialogs: Path | None = None
    uploads: bool = True
    explorer: bool = True
    catalog: Path | None = None
    currency: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    models: Path | None = None
    shop: Path | None = None
