"""What every panel has: notices, and ways to share the board."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from app.options import fragment
from app.sitting import Sitting
from app.wording import Wording
from game.errors import InputError
from game.phrase import Phrase
from scenes.kit.painter import Painter
from scenes.kit.svg import to_svg
from stage import effects
from stage.effects import Effect
from stage.environment import Environment
from stage.markup import Child, Node, button, field, node, row


class Panel:
    """An action called `some-name:detail` runs the method `do_some_name(value, detail)`."""

    def __init__(self, sitting: Sitting, words: Wording, environment: Environment) -> None:
        self.sitting = sitting
        self.words = words
        self.environment = environment
        self.effects: list[Effect] = []
        self.parts: list[object] = [self]
        """Where actions are looked for."""
        self.gesture_seen = False
        self._copy_report: Phrase | None = None

    def act(self, action: str, value: str) -> None:
        name, _, detail = action.partition(":")
        method = f"do_{name.replace('-', '_')}"
        owner = next(part for part in self.parts if hasattr(part, method))
        with self.attempt():
            getattr(owner, method)(value, *([detail] if detail else []))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Bad input inside the block becomes a notice, in place of any earlier ones."""
        self._copy_report = None
        self.sitting.notices = []
        self.sitting.table.forget_refusal()
        try:
            yield
        except InputError as error:
            self.sitting.notices.append(error.phrase)

    def take_effects(self) -> list[Effect]:
        taken, self.effects = self.effects, []
        return taken

    def notices(self) -> list[Child]:
        return [node("p", self.words.say(notice)) for notice in self.sitting.notices]

    def scoreboard(self) -> list[Child]:
        """The part that changes every second."""
        return []

    def controls(self) -> list[Child]:
        return []

    def link(self, **more: str) -> str:
        board, site = self.sitting.board, self.environment.site
        page = f"{site}{board.page}" if site else self.environment.page
        return page + fragment(self.sitting.link_options() | more)

    @property
    def snippet(self) -> str:
        options = {"board": self.sitting.board.name, **self.sitting.link_options()}
        attributes = " ".join(f'{name}="{text}"' for name, text in options.items())
        script = escape(f"{self.environment.site}embed.js")
        return (
            f'<script type="module" src="{script}"></script>\n'
            f"<inarow-board {attributes}></inarow-board>"
        )

    def sharing(self) -> list[Child]:
        words, site, name = self.words, self.environment.site, self.sitting.board.name
        link = node("input", id="link", type="text", readonly=True, value=self.link())
        controls: list[Child] = [
            field(words("share.link"), link, "link"),
            row(
                button(words("share.copy-link"), "copy-link"),
                button(words("share.png"), "picture:png"),
                button(words("share.svg"), "picture:svg"),
            ),
        ]
        if site:
            snippet = node("textarea", id="snippet", readonly=True, rows=5, value=self.snippet)
            single = f"{site}single/{name}.html"
            controls += (
                field(words("share.snippet"), snippet, "snippet"),
                row(
                    button(words("share.copy-snippet"), "copy-snippet"),
                    node("a", words("share.download"), href=single, download=f"{name}.html"),
                ),
            )
        return [*controls, self._report()]

    def _report(self) -> Node:
        report = self.words.say(self._copy_report) if self._copy_report else None
        return node("p", report, class_="hint")

    def do_tune(self, text: str, name: str) -> None:
        self.sitting.tune(name, text)

    def do_copy_link(self, _: str) -> None:
        self.effects.append(effects.copy(self.link()))

    def do_copy_snippet(self, _: str) -> None:
        self.effects.append(effects.copy(self.snippet))

    def do_picture(self, _: str, kind: str) -> None:
        """Drawn by a scene of its own, so that no pointer or half-finished effect is in it."""
        sitting, painter = self.sitting, Painter()
        view = sitting.view._replace(held=None, refused=None, self_playing=False)
        sitting.shown_on.scene(sitting.params, view, self.words.say).draw(painter)
        name = sitting.shown_on.name
        if kind == "svg":
            self.effects.append(effects.download(f"{name}.svg", to_svg(painter.shapes, name)))
        else:
            self.effects.append(effects.download_png(f"{name}.png", painter.shapes))

    def do_copied(self, succeeded: str) -> None:
        self._copy_report = Phrase("share.copied" if succeeded else "share.copy-by-hand")
