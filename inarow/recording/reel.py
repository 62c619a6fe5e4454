"""One file of frames: gzip around a line of JSON, the layers, and the frames."""

import gzip
import json
from itertools import zip_longest
from typing import cast

from app import languages
from app.text.wording import Wording
from game.phrase import Phrase
from inarow.recording.packing import Packer
from inarow.recording.records import Flattener, Frame
from scenes.kit.recolour import GIVEN
from scenes.kit.shapes import Shape
from scenes.kit.theme import Theme

Translations = dict[str, dict[str, str]]
"""By a line in the default language, that line in each."""


class Reel:
    def __init__(self, translations: Translations | None = None) -> None:
        self._flattener = Flattener()
        self._words = {code: Wording(code) for code in languages.codes()}
        self.translations = {} if translations is None else translations
        self._frames, self._layers = Packer(moving=True), Packer(moving=False)

    def say(self, phrase: Phrase) -> str:
        """For the scene to use. What it says is noted in every language, line by line."""
        said = {code: words.say(phrase) for code, words in self._words.items()}
        for lines in zip_longest(*(text.split("\n") for text in said.values()), fillvalue=""):
            by_code = dict(zip(said, lines, strict=True))
            self.translations[by_code[languages.DEFAULT]] = by_code
        return said[languages.DEFAULT]

    def add(self, shapes: list[Shape] | None, theme: Theme) -> int:
        """The frame's number. Without shapes, it is the last one again."""
        self._flattener.ground = theme.ground_ink
        self._frames.add(self._frames.last if shapes is None else self._flattener.frame(shapes))
        return len(self._frames.frames) - 1

    def file(self, **more: object) -> bytes:
        """`ReelHeader` in stage/web/types.d.ts."""
        flattener = self._flattener
        layers = cast(list[tuple[int, Frame]], list(flattener.layers))
        for _, frame in layers[len(self._layers.frames) :]:
            self._layers.add(frame)
        header = {
            "templates": list(flattener.templates),
            "roles": GIVEN,
            "colours": flattener.colours.entries,
            "texts": [self.translations.get(str(text), text) for text in flattener.texts],
            "under": [under for under, _ in layers],
            **more,
        }
        line = json.dumps(header, separators=(",", ":"), ensure_ascii=False) + "\n"
        content = b"".join([line.encode(), *self._layers.frames, *self._frames.frames])
        return gzip.compress(content, 9, mtime=0)
