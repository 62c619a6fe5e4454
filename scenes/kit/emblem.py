"""What stands for a side away from the board, as on a player's card."""

from game.position import Side
from scenes.kit.stones import theme_for
from scenes.kit.theme import Disc
from scenes.kit.view import View


def side_colour(view: View, side: Side) -> str:
    """It reads as a ring on the page, which a black or a white stone's own colour may not."""
    theme = view.theme
    if not view.facts.has_stones:
        return theme.marks[side]
    if view.look.black_and_white:
        return theme.black_ring if side is Side.FIRST else theme.white_ring
    return theme.goban.stones[side].colour


def discs(view: View, side: Side) -> tuple[Disc, ...]:
    """The coats of that side's stone, from the bottom up. X and O have none."""
    if not view.facts.has_stones:
        return ()
    stone = theme_for(view.look, view.theme).stones[side]
    return stone.discs + stone.glint
