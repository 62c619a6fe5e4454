"""A gallery card's controls: a slider per parameter, Back, Reset and a link."""

from app.showcase import Showcase
from scenes.kit.params import Parameter, parameters
from stage.markup import Child, Node, button, node, row, section
from stage.panels.base import Panel


class CardPanel(Panel):
    sitting: Showcase

    def controls(self) -> list[Child]:
        if not self.environment.controls:
            return []
        words, showcase = self.words, self.sitting
        values = showcase.params._asdict()
        sliders = [_slider(one, values[name]) for name, one in parameters(showcase.params).items()]
        return [
            node("div", *sliders, class_="sliders"),
            row(
                button(words("card.back"), "back", enabled=showcase.table.undo_length is not None),
                button(words("card.reset"), "reset"),
                node("a", words("card.open"), href=self.link),
            ),
            section(words("share.title"), self.sharing()),
        ]

    def do_tune(self, text: str, name: str) -> None:
        self.sitting.tune(name, text)

    def do_back(self, _: str) -> None:
        self.sitting.table.undo()

    def do_reset(self, _: str) -> None:
        self.sitting.reset()


def _slider(parameter: Parameter, value: float) -> Node:
    name, (low, high, step) = parameter.name, parameter.range
    slider = node(
        "input",
        id=name,
        type="range",
        min=low,
        max=high,
        step=step,
        value=value,
        data_do=f"tune:{name}",
    )
    label = node("label", name.upper(), for_=name)
    return node("div", label, slider, node("span", f"{value:g}", aria_hidden="true"))
