"""The move list, the game's branches, and a field to type a move into."""

from functools import lru_cache

from game.side import Side
from stage.markup import Child, Node, button, choice, field, form, node, row
from stage.panels.page import Page


def moves(page: Page) -> list[Child]:
    words, table = page.words, page.view.table
    line, shown = table.history.line, table.history.ply
    grid, names = line.grid, {side: page.side_name(side) for side in Side}
    played = [
        _move_option(ply + 1, names[line.mover(ply)], grid.name(line.moves[ply]))
        for ply in range(table.earliest, len(line.moves))
    ]
    start = node("option", words("moves.start"), value=str(table.earliest))
    listed = node("select", start, *played, id="go-to", size=6, data_do="go-to", value=str(shown))
    typed = node(
        "input",
        id="type",
        type="text",
        placeholder=grid.name(grid.centre),
        autocomplete="off",
        autocapitalize="none",
        enterkeyhint="go",
    )
    return [
        form("type", field(words("moves.type"), typed, "type"), words("moves.place")),
        field(words("moves.list"), listed, "go-to"),
        row(
            button(words("moves.earlier"), "step:-1", enabled=shown > table.earliest),
            button(words("moves.later"), "step:1", enabled=table.can_redo),
            even=True,
        ),
        _branches(page),
    ]


def _branches(page: Page) -> Child:
    words, history = page.words, page.view.table.history
    tree = history.tree
    if len(tree.branches) < 2:
        return None
    names = {"0": words("moves.branch.first", count=len(tree.branches[0].moves))}
    for index, branch in enumerate(tree.branches[1:], 1):
        ply = tree.forks_at(index)
        cell, count = history.line.grid.name(branch.moves[ply]), len(branch.moves)
        names[str(index)] = words("moves.branch.later", number=ply + 1, cell=cell, count=count)
    followed = next(at for at, one in enumerate(tree.branches) if one.passes(history.line.moves))
    return choice(words("moves.branch"), "branch", names, str(followed))


@lru_cache(maxsize=512)
def _move_option(number: int, side: str, cell: str) -> Node:
    return node("option", f"{number}. {side} {cell}", value=str(number))
