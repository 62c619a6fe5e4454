"""Fills in `index.html` and the templates, with Jinja2."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from app import languages
from app.text.wording import Wording
from inarow.checkout import tools
from inarow.paths import INSTALLED, SOURCES

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, /, **values: object) -> bytes:
    """Values are escaped unless the template marks them `safe`. A missing one is an error."""
    return _environment().get_template(template).render(values).encode()


@cache
def _environment() -> "Environment":
    if not INSTALLED:
        tools.provide_requirements()
    # Imported now: a new checkout lacks it, and the commands that write no page must run there.
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([TEMPLATES, TEMPLATES.parent, SOURCES], encoding="utf-8"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"words": Wording(), "translations": _translations}
    return environment


def _translations(key: str) -> dict[str, str]:
    return {f"data-{code}": Wording(code)(key) for code in languages.codes()}
