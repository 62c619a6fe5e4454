"""Message catalogues. A language is a module or package, named by its code, with `MESSAGES`.

What most pages never say is left out of those, in a topic: a module named by its keys' first word.
"""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module

DEFAULT = "en"
OWN_NAMES = {"en": "English", "ko": "한국어"}
"""Apart from the catalogues, because a page offers every language and loads only one."""


@cache
def codes() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__))


def own_names() -> dict[str, str]:
    return {code: OWN_NAMES.get(code, code) for code in codes()}


def closest(preferred: Iterable[str]) -> str | None:
    """The first of some tags such as `ko-KR` that there is a catalogue for."""
    primary = (tag.strip().lower().replace("_", "-").partition("-")[0] for tag in preferred)
    return next((code for code in primary if code in codes()), None)


@cache
def messages(code: str) -> dict[str, str]:
    catalogue: dict[str, str] = import_module(f"{__name__}.{code}").MESSAGES
    return catalogue


@cache
def topic(code: str, name: str) -> dict[str, str]:
    try:
        return messages(f"{code}.{name.replace('-', '_')}")
    except ModuleNotFoundError:
        return {}


def with_topics(code: str) -> dict[str, str]:
    """Every message of a language."""
    folders = getattr(import_module(f"{__name__}.{code}"), "__path__", [])
    topics = (topic(code, module.name) for module in pkgutil.iter_modules(folders))
    return {key: text for one in (*topics, messages(code)) for key, text in one.items()}
