"""Play against the bot, or step it on a position."""

from app.bots.asking import Trouble
from app.lab.modes import Reply, Turns
from game.notation import move_names
from game.phrase import Phrase
from game.side import Side
from stage.lab.desk import LabPage
from stage.lab.panels.parts import line_button, report, run_button
from stage.markup import Child, Node, button, field, form, hint, node, row, segments


def play_panel(page: LabPage) -> list[Child]:
    words, turns = page.words, page.bench.play
    starters = {"first": words("lab.play.you-start"), "second": words("lab.play.bot-starts")}
    begun = bool(turns.match.moves)
    stalled = begun and turns.awaits_bot and not page.bench.errand
    label = words("lab.play.ask" if stalled else "lab.play.again" if begun else "lab.play.run")
    return [
        row(run_button(page, label, "play"), _undo(page, turns), even=True),
        _report(page, turns, _how_play_stands(page, turns)),
        button(words("lab.play.again"), "new-game", "restart") if stalled else None,
        segments(words("lab.play.who"), "set:side", starters, (turns.person or Side.FIRST).order),
        hint(words("lab.play.about")),
    ]


def step_panel(page: LabPage) -> list[Child]:
    words, turns = page.words, page.bench.step
    moves, grid = " ".join(move_names(turns.match)), turns.match.grid
    typed = node(
        "input",
        type="text",
        id="moves",
        defaultValue=moves,
        placeholder=words("lab.step.example", cell=grid.name(grid.centre)),
        autocomplete="off",
        autocapitalize="none",
        spellcheck=False,
        data_holds=moves,
    )
    refusal = page.desk.refusal
    idle = Phrase("lab.step.over" if turns.match.position.over else "lab.step.about")
    return [
        row(
            run_button(page, words("lab.step.run"), "next", enabled=turns.awaits_bot),
            _undo(page, turns),
            button(words("lab.step.clear"), "clear", "restart", enabled=bool(moves)),
            even=True,
        ),
        _report(page, turns, None if turns.reply else idle),
        field(words("lab.step.moves"), form("moves", typed, words("lab.step.set")), "moves"),
        node("p", words.say(refusal) if refusal else None, role="alert", class_="hint refusal"),
    ]


def _undo(page: LabPage, turns: Turns) -> Node:
    enabled = turns.before_last_move is not None
    return button(page.words("game.undo"), "take-back", "undo", enabled=enabled)


def _report(page: LabPage, turns: Turns, standing: Phrase | None) -> Node:
    words, bench, reply = page.words, page.bench, turns.reply
    if bench.errand:
        return report(page, node("p", words("lab.thinking", name=page.shelf.current.file)))
    if bench.stopped is bench.mode:
        return report(page, node("p", words("lab.stopped")))
    if reply and isinstance(trouble := reply.move, Trouble):
        forfeit = words("lab.play.forfeit") if turns.person and turns.awaits_bot else None
        said = " ".join(filter(None, (words.say(trouble.of(reply.file)), forfeit)))
        return report(page, node("p", said), line_button(page, trouble), tone="bad")
    told = (reply and _chosen(reply), standing)
    return report(page, node("p", " ".join(words.say(one) for one in told if one)))


def _chosen(reply: Reply) -> Phrase:
    ms, plays = f"{max(1, round(reply.answer.ms)):,}", reply.answer.plays
    cell = str(reply.answer.value).strip().lower()
    key = "lab.chose.searching" if plays else "lab.chose"
    return Phrase(key, name=reply.file, cell=cell, ms=ms, count=plays, plays=f"{plays:,}")


def _how_play_stands(page: LabPage, turns: Turns) -> Phrase:
    position, program = turns.match.position, page.shelf.current
    if position.over and position.winner is None:
        return Phrase("lab.play.drawn")
    if position.over:
        key = "lab.play.won" if position.winner is turns.person else "lab.play.lost"
        return Phrase(key, name=program.file)
    if program.from_link:
        return Phrase("lab.play.held")
    if turns.awaits_bot:
        return Phrase("lab.play.its-turn", name=program.file)
    key = "lab.play.ready" if turns.just_loaded else "lab.play.your-turn"
    return Phrase(key, name=program.file, side=page.board.side_name(position.to_move))
