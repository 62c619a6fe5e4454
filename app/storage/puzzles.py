"""Solved puzzles and days, each under its own key, as tabs may solve them side by side."""

from app.storage.entries import Entries, Entry, count, typed


def solved_puzzles(entries: Entries, game: str) -> frozenset[int]:
    return frozenset(entries.read_all(f"solved:{game}:", parse_solved).values())


def store_solved(entries: Entries, game: str, number: int) -> None:
    entries.write(f"solved:{game}:{number}", {"number": number}, parse_solved)


def parse_solved(entry: Entry) -> int:
    return count(entry["number"])


def was_solved_on(entries: Entries, game: str, day: int) -> bool:
    """That day's own puzzle."""
    return entries.read(f"daily:{game}:{day}", parse_solved) is not None


def store_daily(entries: Entries, game: str, day: int, number: int) -> None:
    entries.write(f"daily:{game}:{day}", {"number": number}, parse_solved)


def open_puzzle(tab: Entries, game: str, asked: str) -> int | None:
    """The one that this tab was in, unless its page has since been `asked` for another."""
    number, was_asked = tab.read(f"puzzle:{game}:open", _parse_open) or (None, asked)
    return number if was_asked == asked else None


def store_open(tab: Entries, game: str, number: int | None, asked: str) -> None:
    if number is None:
        tab.remove(f"puzzle:{game}:open")
    else:
        tab.write(f"puzzle:{game}:open", {"number": number, "asked": asked}, _parse_open)


def _parse_open(entry: Entry) -> tuple[int, str]:
    return count(entry["number"]), typed(entry["asked"], str)
