"""A slider for each parameter of the board that is showing."""

from math import degrees

from scenes.kit.params import Parameter, parameters
from stage.markup import Node, icon, node
from stage.panels.page import Page


def sliders(page: Page, but: str = "") -> Node:
    params = page.view.display.params
    described, values = dict(parameters(params)), params._asdict()
    described.pop(but, None)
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


def _reading(page: Page, name: str, value: float) -> tuple[str, str | None]:
    """With the unit, if the slider's own number goes before it: sliders.js can then do the same."""
    if name == "tilt_max":
        return f"{degrees(value):.0f}°", None
    unit = " ms" if name.endswith("_ms") else ""
    unlimited = name == "enum_cap" and not value
    return page.words("card.no-limit") if unlimited else f"{value:,g}{unit}", unit


def _slider(page: Page, parameter: Parameter, value: float) -> Node:
    board, name, (low, high, step) = page.view.display.board.name, parameter.name, parameter.range
    reading, unit = _reading(page, name, value)
    slider = node(
        "input",
        id=name,
        type="range",
        min=low,
        max=high,
        step=step,
        value=value,
        aria_describedby=f"{name}-sets",
        aria_valuetext=reading,
        data_do=f"tune:{name}",
        data_default=parameter.default,
    )
    return node(
        "div",
        node("label", page.words(f"{board}.label.{name}"), for_=name),
        slider,
        node("span", reading, aria_hidden="true", data_unit=unit),
        node("p", page.words(f"{board}.sets.{name}"), id=f"{name}-sets", class_="hint"),
    )
