"""A slider for each parameter of the board that is showing."""

from scenes.kit.params import Parameter, parameters
from stage.markup import Node, node
from stage.panels.page import Page


def sliders(page: Page) -> Node:
    board, params = page.view.display
    values = params._asdict()
    rows = [
        _slider(parameter, values[name], page.words(f"{board.name}.sets.{name}"))
        for name, parameter in parameters(params).items()
    ]
    return node("div", *rows, class_="sliders")


def _slider(parameter: Parameter, value: float, meaning: str) -> Node:
    name, (low, high, step) = parameter.name, parameter.range
    slider = node(
        "input",
        id=name,
        type="range",
        min=low,
        max=high,
        step=step,
        value=value,
        title=meaning,
        data_do=f"tune:{name}",
    )
    label = node("label", name.upper(), for_=name, title=meaning)
    return node("div", label, slider, node("span", f"{value:g}", aria_hidden="true"))
