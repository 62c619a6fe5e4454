"""A slider for each parameter of the board that is showing."""

from scenes.kit.params import Parameter, parameters
from stage.markup import Node, icon, node
from stage.panels.page import Page


def sliders(page: Page) -> Node:
    params = page.view.display.params
    described, values = parameters(params), params._asdict()
    untouched = all(values[name] == parameter.default for name, parameter in described.items())
    # stage/web/sliders.js answers this, by moving each slider to its `data-default`.
    reset = node(
        "button",
        icon("restart"),
        page.words("card.reset-sliders"),
        type="button",
        class_="quiet",
        aria_disabled="true" if untouched else None,
    )
    rows = [_slider(page, parameter, values[name]) for name, parameter in described.items()]
    return node("div", *rows, reset if rows else None, class_="sliders")


def _slider(page: Page, parameter: Parameter, value: float) -> Node:
    board, name, (low, high, step) = page.view.display.board.name, parameter.name, parameter.range
    slider = node(
        "input",
        id=name,
        type="range",
        min=low,
        max=high,
        step=step,
        value=value,
        aria_describedby=f"{name}-sets",
        data_do=f"tune:{name}",
        data_default=parameter.default,
    )
    return node(
        "div",
        node("label", page.words(f"{board}.label.{name}"), for_=name),
        slider,
        node("span", f"{value:,g}{' ms' if name.endswith('_ms') else ''}", aria_hidden="true"),
        node("p", page.words(f"{board}.sets.{name}"), id=f"{name}-sets", class_="hint"),
    )
