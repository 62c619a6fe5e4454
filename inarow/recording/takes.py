"""What is recorded of each board: its stills, and a loop of it playing itself."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from app.catalogue import BOARDS, Board
from inarow.console import report
from inarow.recording.colours import mixes_noted, stand_in_theme
from inarow.recording.reel import Reel
from inarow.recording.truth import options_that_change, options_that_stop, other_sizes, picture
from scenes.kit.motion import TICK_MS
from scenes.kit.shapes import WIDTH, Shape
from scenes.kit.svg import to_svg
from scenes.kit.theme import THEMES, Theme
from scenes.stepping.scene import SteppingScene
from stage.early import ticks_to_first_move
from stage.environment import Environment
from stage.stage import Stage

LOOKS = {
    f"{theme}-{ui}": Environment(theme=theme, ui=ui)
    for theme, ui in product(THEMES, ("full", "bare"))
}
TICKS_A_FRAME = 2, 3
"""The second is for a board whose loop would be too large with the first."""
FIRST_TICK = -18
"""Of a loop. Ticks are counted from the first move."""
FEWEST_TICKS, MOST_TICKS = 400, 960
LARGEST_LOOP = 27_500
TELLING_LEAD_MS = 200
"""The telling frame comes this long before a move."""
CSS_WIDTHS = range(WIDTH, 1500, 32)


class _WithStandIns(Environment):
    @property
    def stage_theme(self) -> Theme:
        return stand_in_theme(self.theme)


class Loop(NamedTuple):
    file: bytes
    telling: list[Shape]
    """The picture that stands for it."""
    cut_short: bool


def record_all(folder: Path) -> None:
    report("Recording the boards…")
    for board in BOARDS.values():
        for name, content in _files(board).items():
            (folder / name).write_bytes(content)


def _files(board: Board) -> dict[str, bytes]:
    changes = options_that_change(board)
    sizes = other_sizes(board)
    facts: dict[str, object] = {"changes": changes, "sizes": sizes}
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
        with mixes_noted():
            new_stage = partial(_stage, board, stills, environment)
            looks[look] = {
                "openings": _openings(new_stage(), stills),
                "sized": {size: _openings(new_stage(size=size), stills) for size in sizes},
            }
            if telling is None:
                continue
            calm = _stage(board, stills, environment._replace(reduced_motion=True))
            theme_used = calm.director.scene.view.theme
            looks[look]["still"] = stills.add(picture(calm), theme_used)
            for step in TICKS_A_FRAME:
                loop = _loop(new_stage(), Reel(stills.translations), step, telling)
                if not loop.cut_short:
                    break
            looks[look]["telling"] = stills.add(loop.telling, theme_used)
            files[f"{board.name}-{look}.bin"] = loop.file
    return files | {
        f"{board.name}.bin": stills.file(looks=looks),
        f"{board.name}.json": json.dumps(facts).encode(),
    }


def _stage(board: Board, reel: Reel, environment: Environment, **options: str) -> Stage:
    stage = Stage(board.name, options, {}, environment)
    stage.director.restyle(reel.say, _WithStandIns(*environment))
    return stage


def _openings(stage: Stage, reel: Reel) -> list[tuple[int, int]]:
    """Frames, each with the least width that it is for: a game's coordinates are small print."""
    openings, shown = [], None
    for width in CSS_WIDTHS if stage.controller.view.board.is_game else [WIDTH]:
        stage.director.resize(width)
        if shown != (shown := picture(stage)):
            openings.append((width, reel.add(shown, stage.director.scene.view.theme)))
    return openings


def _loop(stage: Stage, reel: Reel, step: int, telling: int) -> Loop:
    """Whole games, or as many moves as fit, ending just before the next."""
    director, fits, told, before = stage.director, b"", None, 0
    for tick in self_play(stage):
        moves = _moves_made(stage)
        if told and moves > before:
            file = reel.file(first=FIRST_TICK, step=step, tickMs=TICK_MS)
            if fits and len(file) > LARGEST_LOOP:
                return Loop(fits, told, cut_short=True)
            fits = file
            if tick > (FEWEST_TICKS if moves == 1 else MOST_TICKS):
                break
        before, told = moves, picture(stage) if tick == telling else told
        if tick >= FIRST_TICK and tick % step == 0:
            shapes = director.draw() if director.needs_drawing else None
            reel.add(shapes, director.scene.view.theme)
    return Loop(fits, told or [], cut_short=False)


def self_play(stage: Stage) -> Iterator[int]:
    """Runs a new stage, and gives the number of each tick."""
    tick = -ticks_to_first_move(stage.controller)
    while stage.controller.due_in_ms is not None:
        yield tick
        stage.director.advance(TICK_MS)
        tick += 1


def _moves_made(stage: Stage) -> int:
    """Or steps taken, on a board that steps through a search."""
    view = stage.controller.view
    return view.scene.place.step if view.scene.place else len(view.table.match.moves)


def _is_telling(stage: Stage) -> bool:
    controller, scene = stage.controller, stage.director.scene
    enough = 3 if controller.view.table.match.setup.is_solved else 5
    if isinstance(scene, SteppingScene):
        enough = scene.telling_step
    return _moves_made(stage) >= enough and (controller.due_in_ms or 0) <= TELLING_LEAD_MS
