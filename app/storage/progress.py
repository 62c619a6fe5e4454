"""Which puzzles have been solved."""

from app.storage.archive import Archive, Entry, count, typed
from game.setup import Game


class Progress:
    def __init__(self, archive: Archive, game: Game) -> None:
        self._archive = archive
        self._name = f"puzzles:{game}"

    def solved(self) -> set[int]:
        return self._archive.read(self._name, _parse) or set()

    def add(self, number: int) -> None:
        self._archive.write(self._name, {"solved": sorted({*self.solved(), number})}, _parse)


def _parse(entry: Entry) -> set[int]:
    return {count(number) for number in typed(entry["solved"], list)}
