"""Turns phrases into text in one language."""

from app import languages
from game.phrase import Phrase


class Wording:
    def __init__(self, code: str = languages.DEFAULT) -> None:
        self.code = code
        self._messages = languages.messages(code)

    def template(self, key: str) -> str:
        return self._catalogue(key)[key]

    def _catalogue(self, key: str) -> dict[str, str]:
        """English is loaded only for a language that lacks something."""
        if key in self._messages:
            return self._messages
        topic = languages.topic(self.code, key.partition(".")[0])
        return (
            topic if key in topic or self.code == languages.DEFAULT else Wording()._catalogue(key)
        )

    def say(self, phrase: Phrase) -> str:
        """A phrase whose `count` is 1 uses its `.one` form, where the language has one."""
        template = self.template(phrase.key)
        if phrase.values.get("count") == 1:
            template = self._catalogue(phrase.key).get(f"{phrase.key}.one", template)
        return template.format_map(
            {
                name: self.say(value) if isinstance(value, Phrase) else value
                for name, value in phrase.values.items()
            }
        )

    def __call__(self, key: str, /, **values: object) -> str:
        return self.say(Phrase(key, **values))
