"""A side's mark or stone, as the board draws it, for use among the controls."""

from game.side import Side
from scenes.kit.emblem import discs, side_colour
from scenes.kit.theme import DARK, LIGHT, Theme
from scenes.kit.view import View
from stage.markup import Node, node

RADIUS = 10
MARKS = {
    Side.FIRST: node("path", d="M-7-7 7 7M7-7-7 7", class_="penned"),
    Side.SECOND: node("circle", r=8, class_="penned"),
}


def emblem(view: View, side: Side, theme: Theme) -> Node:
    coats = [
        node("circle", r=RADIUS * size, cx=RADIUS * across, cy=RADIUS * down, fill=colour)
        for colour, size, across, down in discs(view._replace(theme=theme), side)
    ]
    return node(
        "svg",
        *coats or [MARKS[side]],
        viewBox="-11 -11 22 22",
        class_="emblem",
        aria_hidden="true",
        style=tint(view, side),
    )


def tint(view: View, side: Side) -> dict[str, str]:
    """For both themes, as it also shows before Python has been told which is in use."""
    light, dark = (side_colour(view._replace(theme=theme), side) for theme in (LIGHT, DARK))
    own = f"light-dark({light},{dark})"
    if view.facts.has_stones and view.look.black_and_white:
        return {"--side": own}
    return {"--side": f"var(--{side.order},{own})"}
