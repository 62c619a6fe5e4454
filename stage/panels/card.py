"""A gallery card's controls: a slider per parameter, Back, Reset and a link."""

from app.showcase import Showcase
from stage.markup import Child, button, node, row, section
from stage.panels.base import Panel
from stage.panels.sliders import sliders


class CardPanel(Panel):
    sitting: Showcase

    def controls(self) -> list[Child]:
        if not self.environment.controls:
            return []
        words, showcase = self.words, self.sitting
        language = {"lang": showcase.options.lang} if showcase.options.lang else {}
        return [
            sliders(showcase, words),
            row(
                button(words("card.back"), "back", enabled=showcase.table.undo_length is not None),
                button(words("card.reset"), "reset"),
                node("a", words("card.open"), href=self.link(**language)),
            ),
            section(words("share.title"), self.sharing()),
        ]

    def do_back(self, _: str) -> None:
        self.sitting.table.undo()

    def do_reset(self, _: str) -> None:
        self.sitting.reset()
