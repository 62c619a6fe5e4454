"""Below the editor: what the bots have printed, and their tracebacks."""

from app.lab.transcript import Entry
from game.notation import move_names
from stage.lab.desk import LabPage
from stage.lab.panels.parts import line_button
from stage.markup import Child, Node, button, hint, node

MOVES_SHOWN = 6


def output(page: LabPage) -> list[Child]:
    words, transcript = page.words, page.bench.transcript
    clear = button(
        words("lab.output.clear"), "clear-output", enabled=bool(transcript.entries), class_="quiet"
    )
    entries = [_entry(page, one) for one in (*transcript.entries, transcript.unfinished) if one]
    log = node(
        "div",
        hint(words("lab.output.dropped")) if transcript.dropped else None,
        *entries or [hint(words("lab.output.none"))],
        role="region",
        aria_labelledby="output-title",
        tabindex=0,
        class_="log",
    )
    return [node("header", node("h2", words("lab.output"), id="output-title"), clear), log]


def _entry(page: LabPage, entry: Entry) -> Node:
    words, trouble = page.words, entry.trouble
    names = move_names(entry.match) if entry.match else []
    moves = " ".join(["…"] * (len(names) > MOVES_SHOWN) + names[-MOVES_SHOWN:])
    key = "lab.output.after" if moves else "lab.output.first" if entry.match else "lab.output.load"
    return node(
        "div",
        node("small", words(key, name=entry.bot.file, moves=moves)),
        node("pre", entry.output) if entry.output else None,
        trouble
        and node(
            "div",
            node("pre", trouble.traceback) if trouble.traceback else None,
            node("p", words.say(trouble.of(entry.bot.file))),
            line_button(page, trouble) if entry.bot == page.shelf.current.bot else None,
            class_="fault",
        ),
    )
