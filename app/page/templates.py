"""The page's markup, from `assets/page`. Whatever is put into it is escaped."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import assets

_templates = Environment(
    loader=FileSystemLoader(assets.ROOT / "page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, part: str, **values: Any) -> str:
    """The macro `part` of a template."""
    return str(getattr(_templates.get_template(f"{template}.html").module, part)(**values))
