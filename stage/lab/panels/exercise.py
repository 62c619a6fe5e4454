"""The open bot's exercise, what its check found, and the other exercises."""

from app.bots.exercises import EXERCISES
from app.lab.bench import Mode
from stage.lab.desk import LabPage
from stage.lab.panels.parts import line_button, report, run_button, with_code
from stage.markup import Child, Node, button, choice, icon, node


def exercise_panel(page: LabPage) -> list[Child]:
    words, name = page.words, page.shelf.current.exercise
    if name not in EXERCISES:
        stop = run_button(page, "", "") if page.bench.errand else None
        about = report(page, node("p", words("lab.exercise.about")))
        return [stop, about, _exercises(page), _check_as(page)]
    number = list(EXERCISES).index(name) + 1
    help_ = node(
        "details",
        node("summary", words("lab.exercise.hint")),
        node("p", *with_code(words(f"exercise.{name}.hint"))),
        key=name,
    )
    return [
        node("h2", f"{number}. " + words(f"exercise.{name}.title"), id="task", tabindex=-1),
        node("p", *with_code(words(f"exercise.{name}.task"))),
        run_button(page, words("lab.exercise.run"), "check"),
        _verdict(page),
        button(words("lab.step-here"), "step-here", "next") if _can_step(page) else None,
        help_,
        _exercises(page),
        button(words("lab.exercise.again"), f"file:starter:{name}", "restart", class_="quiet"),
    ]


def _check_as(page: LabPage) -> Node:
    """For a bot of one's own, or a pupil's file that has lost its first line."""
    words = page.words
    titles = {name: words(f"exercise.{name}.title") for name in EXERCISES}
    label = words("lab.exercise.as", name=page.shelf.current.file)
    return choice(label, "set:exercise", {"": "…"} | titles, "")


def _can_step(page: LabPage) -> bool:
    trial = page.bench.trial
    match = trial and trial.exercise.function == "choose" and trial.verdict and trial.verdict.match
    return bool(match and not match.position.over)


def _verdict(page: LabPage) -> Node:
    words, bench = page.words, page.bench
    verdict = bench.trial.verdict if bench.trial else None
    if bench.errand:
        count = words("lab.exercise.asked", count=bench.errand.answered)
        # The count is hidden from screen readers, which would say every change of it.
        checking = node(
            "p", words("lab.exercise.checking"), " ", node("span", count, aria_hidden=True)
        )
        return report(page, checking)
    if verdict is None:
        return report(
            page, node("p", words("lab.stopped")) if bench.stopped is Mode.EXERCISE else None
        )
    said: list[Child] = [node("p", *with_code(words.say(verdict.said)))]
    if trouble := verdict.trouble:
        reason = words.say(trouble.of(page.shelf.current.file))
        said += [node("p", reason), line_button(page, trouble)]
    if verdict.passed:
        said.insert(0, node("b", icon("check"), words("lab.exercise.passed")))
    return report(page, *said, tone="good" if verdict.passed else "bad")


def _exercises(page: LabPage) -> Node:
    words, shelf = page.words, page.shelf
    # Beside one pupil's file, another's pass would mislead.
    others = [one for one in shelf.programs if one.exercise != shelf.current.exercise]
    passed = {one.exercise for one in (*others, shelf.current) if one.passed}
    items = []
    for number, name in enumerate(EXERCISES, 1):
        opener = button(
            f"{number}. " + words(f"exercise.{name}.title"),
            f"file:exercise:{name}",
            aria_current="true" if name == shelf.current.exercise else None,
        )
        tick = node("small", icon("check"), words("lab.exercise.passed"))
        items.append(node("li", [*opener, tick if name in passed else None]))
    return node("ol", *items, aria_label=words("lab.mode.exercise"), class_="exercises")
