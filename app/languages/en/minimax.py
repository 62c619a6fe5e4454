"""The board `minimax`."""

MESSAGES = {
    "minimax.title": "Minimax",
    "minimax.teaser": "Try every move, and watch the values back up.",
    "minimax.about": (
        "Minimax tries every move, to the end of every game. A win for X is worth +1, a draw 0 and "
        "a win for O −1. On the way back up, X (MAX) takes the highest value and O (MIN) the "
        "lowest. A triangle is a branch too large to draw, with the number of its positions. "
        "Dashed marks on the top board are the moves being tried."
    ),
    "minimax.x-wins": "X wins",
    "minimax.draw": "draw",
    "minimax.estimate": "estimate",
    "minimax.open-lines": "open lines",
    "minimax.o-wins": "O wins",
    "minimax.label.step_ms": "Step time",
    "minimax.sets.step_ms": "The pause between steps while the search plays",
    "minimax.label.search_depth": "Look ahead",
    "minimax.sets.search_depth": "Below 9, the search stops early and estimates the board",
}
