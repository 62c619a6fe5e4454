"""What is recorded of each board: its stills, and a loop of it playing itself."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from app.catalogue import BOARDS, Board
from inarow.console import report
from inarow.recording.colours import mixes_noted, stand_in_theme
from inarow.recording.reel import Reel
from inarow.recording.truth import options_that_change, options_that_stop, picture
from scenes.kit.motion import TICK_MS
from scenes.kit.shapes import WIDTH, Shape
from scenes.kit.svg import to_svg
from scenes.kit.theme import THEMES, Theme
from stage.early import ticks_to_first_move
from stage.environment import Environment
from stage.stage import Stage

LOOKS = {
    f"{theme}-{ui}": Environment(theme=theme, ui=ui)
    for theme, ui in product(THEMES, ("full", "bare"))
}
TICKS_A_FRAME = 2
FIRST_TICK = -16
"""Of a loop. Ticks are counted from the first move."""
FEWEST_TICKS, MOST_TICKS = 400, 960
LARGEST_LOOP = 36_000
TELLING_LEAD_MS = 200
"""The telling frame comes this long before a move."""
CSS_WIDTHS = range(WIDTH, 1500, 32)


class _WithStandIns(Environment):
    @property
    def stage_theme(self) -> Theme:
        return stand_in_theme(self.theme)


def record_all(folder: Path) -> None:
    report("Recording the boards…")
    for board in BOARDS.values():
        for name, content in _files(board).items():
            (folder / name).write_bytes(content)


def _files(board: Board) -> dict[str, bytes]:
    changes = options_that_change(board)
    facts: dict[str, object] = {"changes": changes}
    files, stills, looks = dict[str, bytes](), Reel(), dict[str, dict[str, object]]()
    telling = None
    if not board.is_game:
        for theme in THEMES:
            stage, name = (
                Stage(board.name, {}, {}, Environment(theme=theme)),
                f"{board.name}-{theme}",
            )
            telling = next(tick for tick in self_play(stage) if _is_telling(stage))
            files[f"{name}.svg"] = to_svg(picture(stage), name).encode()
        facts |= {"stops": options_that_stop(board, changes), "telling": telling}
    for look, environment in LOOKS.items():
        stage = Stage(board.name, {}, {}, environment)
        calm = Stage(board.name, {}, {}, environment._replace(reduced_motion=True))
        with mixes_noted():
            for one in (stage, calm):
                one.director.restyle(stills.say, _WithStandIns(*environment))
            theme_used = stage.director.scene.view.theme
            looks[look] = {"openings": _openings(stage, stills)}
            if telling is not None:
                looks[look]["still"] = stills.add(picture(calm), theme_used)
                loop, shapes = _loop(stage, Reel(stills.translations), telling)
                looks[look]["telling"] = stills.add(shapes, theme_used)
                files[f"{board.name}-{look}.bin"] = loop
    return files | {
        f"{board.name}.bin": stills.file(looks=looks),
        f"{board.name}.json": json.dumps(facts).encode(),
    }


def _openings(stage: Stage, reel: Reel) -> list[tuple[int, int]]:
    """Frames, each with the least width that it is for: a game's coordinates are small print."""
    openings, shown = [], None
    for width in CSS_WIDTHS if stage.controller.view.board.is_game else [WIDTH]:
        stage.director.resize(width)
        if shown != (shown := picture(stage)):
            openings.append((width, reel.add(shown, stage.director.scene.view.theme)))
    return openings


def _loop(stage: Stage, reel: Reel, telling: int) -> tuple[bytes, list[Shape]]:
    """Whole games, or as many moves as fit, ending just before the next; and one tick's picture."""
    director, fits, told, before = stage.director, b"", None, 0
    for tick in self_play(stage):
        moves = len(stage.controller.view.table.match.moves)
        if told and moves > before:
            file = reel.file(first=FIRST_TICK, step=TICKS_A_FRAME, tickMs=TICK_MS)
            if fits and len(file) > LARGEST_LOOP:
                break
            fits = file
            if tick > (FEWEST_TICKS if moves == 1 else MOST_TICKS):
                break
        before, told = moves, picture(stage) if tick == telling else told
        if tick >= FIRST_TICK and tick % TICKS_A_FRAME == 0:
            shapes = director.draw() if director.needs_drawing else None
            reel.add(shapes, director.scene.view.theme)
    return fits, told or []


def self_play(stage: Stage) -> Iterator[int]:
    """Runs a new stage, and gives the number of each tick."""
    tick = -ticks_to_first_move(stage.controller)
    while stage.controller.due_in_ms is not None:
        yield tick
        stage.director.advance(TICK_MS)
        tick += 1


def _is_telling(stage: Stage) -> bool:
    controller = stage.controller
    match = controller.view.table.match
    enough = len(match.moves) >= (3 if match.setup.is_solved else 5)
    return enough and (controller.due_in_ms or 0) <= TELLING_LEAD_MS
