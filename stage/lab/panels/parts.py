"""What the four tabs share."""

from app.bots.asking import Trouble
from game.phrase import Phrase
from stage.lab.desk import LabPage
from stage.markup import Child, Node, button, node


def run_button(page: LabPage, label: str, symbol: str, *, enabled: bool = True) -> Node:
    """Stop takes its place, and so keeps the keyboard's focus."""
    if page.bench.errand:
        return button(page.words("lab.stop"), "stop", "stop", id="run", class_="primary stop")
    return button(
        label,
        "run",
        symbol,
        enabled=enabled,
        id="run",
        class_="primary",
        aria_keyshortcuts="Control+Enter Meta+Enter",
    )


def report(page: LabPage, *said: Child, tone: str = "") -> Node:
    """Always there, so that a screen reader hears it change. A hitch comes before what is said."""
    if hitch := _hitch(page):
        said, tone = (node("p", page.words.say(hitch)),), "bad" if page.desk.no_python else ""
    return node("div", *said, role="status", class_=f"report {tone}")


def _hitch(page: LabPage) -> Phrase | None:
    bench, desk = page.bench, page.desk
    if desk.no_python:
        return Phrase("lab.no-python", reason=desk.no_python)
    if bench.errand and bench.busy_with is not bench.mode:
        return Phrase("lab.busy", mode=Phrase(f"lab.mode.{bench.busy_with}"))
    return Phrase("lab.starting") if bench.errand and not desk.python_is_up else None


def with_code(text: str) -> list[Child]:
    """`Backticks` mark code."""
    return [node("code", part) if at % 2 else part for at, part in enumerate(text.split("`"))]


def line_button(page: LabPage, trouble: Trouble) -> Child:
    """Only while the number is true of the code in the editor."""
    line = page.bench.transcript.line_at_fault(page.shelf.current.bot)
    if line is None or line != trouble.line:
        return None
    return button(page.words("lab.go-to-line", line=line), "line", value=line, class_="link")
