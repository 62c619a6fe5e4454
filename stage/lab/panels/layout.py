"""The regions of lab.html that Python fills, and the tabs beside the board."""

from app.lab.bench import TIME_LIMITS_MS, Mode
from app.lab.programs import GAMES
from stage.lab.desk import LabPage
from stage.lab.panels.exercise import exercise_panel
from stage.lab.panels.files import files
from stage.lab.panels.match import match_panel
from stage.lab.panels.output import output
from stage.lab.panels.turns import play_panel, step_panel
from stage.markup import Child, button, choice, node

PANELS = {
    Mode.PLAY: play_panel,
    Mode.STEP: step_panel,
    Mode.MATCH: match_panel,
    Mode.EXERCISE: exercise_panel,
}
ICONS = {Mode.PLAY: "play", Mode.STEP: "next", Mode.MATCH: "trophy", Mode.EXERCISE: "coach"}


def regions(page: LabPage) -> dict[str, list[Child]]:
    return {
        "files": files(page),
        "output": output(page),
        "terms": _terms(page),
        "modes": _modes(page),
    }


def _terms(page: LabPage) -> list[Child]:
    words = page.words
    games = {name: words(f"lab.game.{name}") for name in GAMES}
    limits = {str(ms): words("lab.ms", ms=f"{ms:,}") for ms in TIME_LIMITS_MS}
    return [
        choice(words("lab.game"), "set:game", games, page.shelf.current.game),
        choice(words("lab.limit"), "set:ms", limits, str(page.bench.ms)),
    ]


def _modes(page: LabPage) -> list[Child]:
    chosen = page.bench.mode
    tabs = [
        button(
            page.words(f"lab.mode.{mode}"),
            f"mode:{mode}",
            ICONS[mode],
            id=f"tab-{mode}",
            role="tab",
            aria_selected=mode is chosen,
            aria_controls="leaf",
            tabindex=0 if mode is chosen else -1,
        )
        for mode in Mode
    ]
    leaf = node(
        "div",
        *PANELS[chosen](page),
        id="leaf",
        role="tabpanel",
        aria_labelledby=f"tab-{chosen}",
        class_="leaf",
        key=chosen,
    )
    return [node("div", *tabs, role="tablist", data_roving=True), leaf]
