"""Turns phrases into text in one language."""

from app import languages
from game.phrase import Phrase


class Wording:
    def __init__(self, code: str = languages.DEFAULT) -> None:
        self.code = code
        self._messages = languages.messages(code)

    def template(self, key: str) -> str:
        """English is loaded only for a catalogue that lacks something."""
        own = self._messages
        return own[key] if key in own else languages.messages(languages.DEFAULT)[key]

    def say(self, phrase: Phrase) -> str:
        """A phrase whose `count` is 1 uses its `.one` form, where the language has one."""
        template = self.template(phrase.key)
        if phrase.values.get("count") == 1:
            template = self._messages.get(f"{phrase.key}.one", template)
        return template.format_map(
            {
                name: self.say(value) if isinstance(value, Phrase) else value
                for name, value in phrase.values.items()
            }
        )

    def __call__(self, key: str, /, **values: object) -> str:
        return self.say(Phrase(key, **values))
