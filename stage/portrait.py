"""A board's first frame as a poster that is short enough to paste, and needs no style sheet."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from scenes.kit.painter import Painter
from scenes.kit.shapes import HEIGHT, WIDTH
from scenes.kit.svg import to_svg
from scenes.kit.theme import THEMES
from stage.environment import Environment
from stage.sketch import sketch
from stage.stage import Stage
from stage.tags import Tag, read_svg

HANDED_DOWN = ("text-anchor", "font-weight", "fill", "stroke", "font-size", "stroke-width")
POSTER = {"slot": "poster", "aria-hidden": "true", "viewBox": f"0 0 {WIDTH} {HEIGHT}"}
PEN = {"fill": "none", "stroke": "none", "stroke-linecap": "round", "stroke-linejoin": "round"}
"""On a group, because many pages have a rule for every `svg`, which would outrank an attribute."""
EITHER = {"dark": "var(--in-dark,block)", "light": "var(--in-light,none)"}
"""Set by share.css and by our pages. A Content Security Policy may forbid `style`, not this."""


def portrait(board: str, options: Mapping[str, str], theme: str, ui: str) -> Tag:
    """For the theme `auto` it holds both pictures."""
    if theme in EITHER:
        return Tag("svg", POSTER, [Tag("g", PEN, _picture(board, options, theme, ui))])
    both: list[Tag | str] = [
        Tag("g", {**PEN, "display": shown}, _picture(board, options, name, ui))
        for name, shown in EITHER.items()
    ]
    return Tag("svg", POSTER, both)


def _picture(board: str, options: Mapping[str, str], theme: str, ui: str) -> list[Tag | str]:
    environment, painter = Environment(theme=theme, ui=ui, clear_ground=True), Painter()
    Stage(board, options, {}, environment).director.scene.draw(painter)
    # Ids are shared by the whole page, and one that is found in a hidden poster paints nothing.
    number = int.from_bytes(repr((board, sorted(options.items()), theme, ui)).encode()) % 65521
    drawn = read_svg(to_svg(sketch(painter.shapes), f"p{number:x}"))
    ground = THEMES[theme].ground
    backdrop = Tag("rect", {"width": str(WIDTH), "height": str(HEIGHT), "fill": ground}, [])
    return [backdrop, *_grouped(drawn.children)]


def _grouped(children: Sequence[Tag | str], names: Sequence[str] = HANDED_DOWN) -> list[Tag | str]:
    """Neighbours that have an attribute in common take it from a group around them."""
    if not names:
        return [*children]
    name, rest, grouped = names[0], names[1:], list[Tag | str]()
    for value, neighbours in groupby(children, lambda one: _value(one, name)):
        run = [*neighbours]
        if value is None or len(run) < 2:
            grouped += _grouped(run, rest)
            continue
        inside = _grouped([_without(one, name) for one in run], rest)
        if isinstance(only := inside[0], Tag) and len(inside) == 1:
            grouped.append(only._replace(attributes={name: value, **only.attributes}))
        else:
            grouped.append(Tag("g", {name: value}, inside))
    return grouped


def _value(child: Tag | str, name: str) -> str | None:
    return None if isinstance(child, str) else child.attributes.get(name)


def _without(child: Tag | str, name: str) -> Tag | str:
    if isinstance(child, str):
        return child
    kept = {key: text for key, text in child.attributes.items() if key != name}
    return child._replace(attributes=kept)
