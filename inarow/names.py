"""How the library spells sides and results."""

from typing import Literal

from game import side

Side = Literal["first", "second"]
Result = Literal["first", "second", "draw"]

SIDE_OF_MARK: dict[str, Side] = {side.Side.FIRST: "first", side.Side.SECOND: "second"}


def result_for(winner: side.Side | None) -> Result:
    return SIDE_OF_MARK[winner] if winner else "draw"
