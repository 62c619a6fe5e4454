"""Which puzzles have been solved. Each has its own key, as tabs may solve them side by side."""

from app.storage.entries import Entries, Entry, count


def solved_puzzles(entries: Entries, game: str) -> frozenset[int]:
    return frozenset(entries.read_all(f"solved:{game}:", parse_solved).values())


def store_solved(entries: Entries, game: str, number: int) -> None:
    entries.write(f"solved:{game}:{number}", {"number": number}, parse_solved)


def parse_solved(entry: Entry) -> int:
    return count(entry["number"])
