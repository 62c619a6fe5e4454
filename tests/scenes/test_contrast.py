"""In both themes, text reaches 4.5:1 and marks and lines 3:1, against what they really lie on."""

from dataclasses import replace
from statistics import median_high

import pytest

from app.catalogue import BOARDS
from scenes.kit.shapes import Text
from scenes.kit.theme import LIGHT, THEMES
from tests.scenes.sight import placed, with_and_without
from tests.scenes.tour import LOOKS, games, picture, stills, told_apart
from tests.support.drawing import contrast

WATERMARK = 0.4
"""Anything fainter is a tint behind something else that says the same."""


def meaningful(scene):
    """Strokes in these colours say something. Stones and chalk, made of coats, have own tests."""
    theme = scene.view.theme
    gobans = theme.goban, theme.wooden_goban
    # A grid recedes once the game is over.
    grids = () if scene.position.over else (theme.lines, *(one.lines for one in gobans))
    return {
        *grids,
        *theme.outlooks.values(),
        *theme.wins.values(),
        *(theme.text, theme.accent, theme.warning, theme.cursor),
        *(colour for one in gobans for colour in (one.accent, one.warning)),
    }


def ratios(everything, index):
    """At each place where the shape shows, that of its clearer edge, or of its filling."""
    one = everything[index]
    fill = None if isinstance(one.shape, Text) else one.shape.ink.fill
    fills = [fill] if isinstance(fill, str) else []
    for edges in one.spots():
        pairs = list(filter(None, (with_and_without(everything, index, edge) for edge in edges)))
        pairs += [(fill, under) for _, under in pairs for fill in fills]
        if pairs:
            yield max(contrast(*pair) for pair in pairs)


def too_faint(scene):
    everything, colours = list(placed(picture(scene))), meaningful(scene)
    for index, one in enumerate(everything):
        if isinstance(one.shape, Text):
            if one.alpha and (ratio := min(ratios(everything, index), default=21)) < 4.5:
                yield one.shape.text, one.colour, round(ratio, 2)
        elif one.colour in colours and one.alpha > WATERMARK:
            # A line may cross other things, so it is judged by most of its length.
            ratio = median_high([*ratios(everything, index)] or [21])
            if ratio < 3:
                yield one.shape.ink, type(one.shape).__name__, round(ratio, 2)


def faults(board, theme):
    looks = LOOKS if BOARDS[board].is_game else LOOKS[:1]
    return {
        fault
        for match in games(board)
        for look in looks
        for scene in stills(board, match, theme=theme, look=look)
        for fault in too_faint(scene)
    }


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("board", BOARDS)
def test_everything_stands_out_from_what_it_lies_on(board, theme):
    assert faults(board, told_apart(THEMES[theme])) == set()


@pytest.mark.parametrize("change", [{"fading": 1}, {"muted": "#8a85a8"}, {"tile": "#9a9a9a"}])
def test_a_faint_theme_is_noticed(change):
    assert faults("spring", replace(LIGHT, **change))
