"""Things that only the browser can do, as requests that `stage/web/effects.js` carries out."""

from collections.abc import Sequence

from scenes.kit.shapes import Shape

Effect = list[object]


def copy(text: str) -> Effect:
    """The page answers with the action `handed-over`."""
    return ["copy", text]


def share(title: str, address: str) -> Effect:
    """Through the device's share sheet, or else as `copy` does."""
    return ["share", title, address]


def prefer(name: str, value: str) -> Effect:
    return ["prefer", name, value]


def download(file_name: str, text: str) -> Effect:
    return ["download", file_name, text]


def download_png(file_name: str, shapes: list[Shape]) -> Effect:
    return ["downloadPng", file_name, shapes]


def download_page(board: str, site: str, seam: str, regions: list[str]) -> Effect:
    """The site's single file, with `regions` between its seams and their empty loops filled in.

    The page answers with the action `builder:fetched`.
    """
    return ["downloadPage", board, site, seam, regions]


def open_builder() -> Effect:
    return ["openBuilder"]


def sound(notes: Sequence[tuple[float, float, float]]) -> Effect:
    """Each note is a pitch in Hz, then its start and length in seconds."""
    return ["sound", notes]


def emit(event: str, detail: dict[str, object]) -> Effect:
    return ["emit", event, detail]


def forget_fragment() -> Effect:
    return ["forgetFragment"]


def ask_for_lasting_storage() -> Effect:
    return ["askForLastingStorage"]


def clear_field(action: str) -> Effect:
    return ["clearField", action]


def focus(selector: str) -> Effect:
    return ["focus", selector]


def toggle_full_screen() -> Effect:
    return ["toggleFullScreen"]
