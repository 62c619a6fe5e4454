"""Tells the page about moves and results, as DOM events."""

from game.match import Match
from game.notation import move_names
from stage import effects
from stage.effects import Effect


def announce(match: Match, self_playing: bool) -> list[Effect]:
    """The events for the move that has just been played."""
    names, position = move_names(match), match.position
    common: dict[str, object] = {"moves": names, "selfPlay": self_playing}
    move = {"cell": names[-1], "side": match.mover(-1).order, **common}
    events = [effects.emit("inarow-move", move)]
    if position.over:
        events.append(effects.emit("inarow-result", {"result": position.result, **common}))
    return events
