"""The lab's exercises, and what their checks say. `Backticks` mark code."""

MESSAGES = {
    "exercise.passed": "Right in all {count} positions.",
    "exercise.stopped": "The check stopped at this position.",
    "exercise.stopped.over": (
        "The check stopped at this position. The game is over here, so `board.legal` is empty and "
        "`board.result` says how it ended."
    ),
    "exercise.too-long": (
        "Your code has made no mistake in {asked:,} answers, but it has used up the {seconds} "
        "seconds that a whole check allows. Can it look at fewer moves, or think for less time?"
    ),
    "exercise.wrong": "Here your code returned {got}, but the right answer is {right}. {why}",
    "exercise.returned.none": (
        "Here your code returned `None` instead of a number. Does every way through the function "
        "end in a `return`?"
    ),
    "exercise.returned.truth": (
        "Here your code returned `{got}` instead of a number. A comparison such as `a == b` gives "
        "only `True` or `False`."
    ),
    "exercise.returned.text": (
        "Here your code returned the text `{got}`. The answer must be a number, with no quotes "
        "around it."
    ),
    "exercise.returned.other": (
        "Here your code returned `{got}`. The answer must be one ordinary number."
    ),
    "exercise.count-games.title": "Count the games",
    "exercise.count-games.task": (
        "Write `count(board)`, which returns the number of different ways that the game can be "
        "played from `board` to its end. A game that is already over counts as one. The same "
        "moves in another order are a different game."
    ),
    "exercise.count-games.hint": (
        "Every game from here starts with one of the moves in `board.legal`. For each, "
        "`count(board.play(cell))` tells you how many games start that way. Add them up."
    ),
    "exercise.count-games.over": (
        "This game is over, so it counts as exactly one, whoever won. Look at `board.result` first."
    ),
    "exercise.count-games.kept": (
        "It looks as if the total is carried over from earlier calls. Keep it in a variable "
        "inside the function."
    ),
    "exercise.count-games.positions": (
        "That is the number of positions on the way. Count only those where the game is over, "
        "in a total that each call starts afresh."
    ),
    "exercise.count-games.sum": "Add up the games that follow each move: {moves}.",
    "exercise.minimax.title": "Minimax",
    "exercise.minimax.task": (
        "Write `value(board)`, which says how the game ends if both sides play their best. Return "
        '`1` if X wins, `-1` if O wins and `0` for a draw, whoever is to move. X is `"first"` and '
        'O is `"second"`.'
    ),
    "exercise.minimax.hint": (
        "Make a list of `value(board.play(cell))` for every legal cell. On X's turn the answer is "
        "its `max`, and on O's turn its `min`."
    ),
    "exercise.minimax.over": (
        'The game is over, so `board.result` gives the value: `1` for `"first"`, `-1` for '
        '`"second"` and `0` for `"draw"`.'
    ),
    "exercise.minimax.view": (
        "The sign is the wrong way round. A value is always from X's view, whoever is to move."
    ),
    "exercise.minimax.max": (
        "It is X's turn, and X takes the highest of the values after each move: {moves}."
    ),
    "exercise.minimax.min": (
        "It is O's turn, and O takes the lowest of the values after each move: {moves}."
    ),
    "exercise.evaluate.title": "Judge a position",
    "exercise.evaluate.task": (
        "Write `evaluate(board)`, which guesses who is ahead in an unfinished game without "
        "looking ahead. X can still complete any line that has no O in it, and O any line that "
        "has no X. Return the number of lines with no O minus the number of lines with no X."
    ),
    "exercise.evaluate.hint": (
        "For each line in `board.lines`, make the list `[board[cell] for cell in line]`. It has "
        'no O if `"second" not in` that list. An empty line counts for both sides.'
    ),
    "exercise.evaluate.lines": (
        "Of the 8 lines, diagonals included, the number with no O is {no_o} and the number with "
        'no X is {no_x}. `board[cell]` is `"first"`, `"second"` or `None`.'
    ),
    "exercise.evaluate.sign": (
        "The sign is the wrong way round. Whoever is to move, it is the lines with no O ({no_o}) "
        "minus the lines with no X ({no_x})."
    ),
    "exercise.alpha-beta.title": "Alpha-beta",
    "exercise.alpha-beta.task": (
        "This `value(board)` is right, but it looks at every position. Keep `alpha`, the most that "
        "X is already sure of, and `beta`, the least that O is already sure of, and stop trying "
        "moves as soon as `alpha >= beta`. The values must stay the same. The check passes in only "
        "the board, so `alpha` and `beta` need their defaults. It counts your calls of "
        "`board.play`, and allows enough for any order of moves."
    ),
    "exercise.alpha-beta.hint": (
        "After each move, X sets `alpha = max(alpha, best)` and O sets `beta = min(beta, best)`. "
        "Then `break` if `alpha >= beta`. Pass both on to the next call."
    ),
    "exercise.alpha-beta.no-cuts": (
        "The value is right, but your code looked at {plays:,} positions here, and plain minimax "
        "needs {plain:,}. Alpha-beta needs at most {allowance:,}. Do `alpha` and `beta` change, "
        "reach the next call, and end the loop when `alpha >= beta`?"
    ),
    "exercise.alpha-beta.few-cuts": (
        "The value is right, but your code looked at {plays:,} positions here. That is fewer than "
        "minimax's {plain:,}, but alpha-beta needs at most {allowance:,}. Do you cut for both X "
        "and O, and on `>=` rather than only `>`?"
    ),
    "exercise.alpha-beta.passed": (
        "Right in all {count} positions. With one X in the centre, your code looked at {plays:,} "
        "positions where plain minimax looks at {plain:,}."
    ),
    "exercise.never-lose.title": "Never lose",
    "exercise.never-lose.task": (
        "Write `choose(board)` so that it never loses at 3x3, as X or as O. This minimax would do, "
        "but it works out the same positions again and again, which is too slow. A move must be in "
        "time and call `board.play` at most 500,000 times, and all your moves together get 120 "
        "seconds. The check tries every line that an opponent could play. Then it asks again, in "
        "case your bot uses chance: every move that it might pick must be safe."
    ),
    "exercise.never-lose.hint": (
        "Keep a dictionary outside the function. Before you search, look for `board.key` in it; "
        "after you search, store the value under `board.key`."
    ),
    "exercise.never-lose.slow": (
        "There was no move in time here. The game has only 5,478 different positions: does your "
        "code remember the ones that it has worked out, under `board.key`?"
    ),
    "exercise.never-lose.forgetful": (
        "Your code looked at {plays:,} positions for this move, and the limit is {most:,}. The "
        "game has only 5,478 different positions: does your code remember the ones that it has "
        "worked out, under `board.key`?"
    ),
    "exercise.never-lose.lost": (
        "Here your bot, as {side}, played {move}, and that loses. The game went on {line}, and "
        "{other} won. Playing {safe} would have been safe."
    ),
    "exercise.never-lose.unlucky": (
        "Your bot does not always pick the same moves, and not all of them are safe. Here, as "
        "{side}, it played {move}, and {other} can then force a win. Playing {safe} would have "
        "been safe."
    ),
    "exercise.never-lose.passed": (
        "Your bot never lost, in all {count:,} lines that an opponent could play against it: "
        "{as_x:,} as X and {as_o:,} as O."
    ),
    "exercise.never-lose.varies": (
        "{passed} It does not always pick the same moves, so it was asked {asked:,} more times, "
        "and those moves were safe too. A move that it picks only rarely could have been missed."
    ),
    "exercise.monte-carlo.title": "Random games",
    "exercise.monte-carlo.task": (
        "Write `estimate(board)`, which plays 2,000 games from `board` to the end, picking every "
        "move at random. Return the share of them that X wins, from `0` to `1`; a draw is not a "
        "win. Your answer must be within 0.05 of the exact chance."
    ),
    "exercise.monte-carlo.hint": (
        "One game is `board = board.play(random.choice(board.legal))`, repeated while "
        "`board.result is None`. Start every game from the board that you were given."
    ),
    "exercise.monte-carlo.wrong": (
        "Here your code returned {got}, but X's exact chance is {right:g}. {why}"
    ),
    "exercise.monte-carlo.share": "A share is from 0 to 1: divide X's wins by the number of games.",
    "exercise.monte-carlo.over": (
        'This game is already over. Count it if `board.result` is `"first"`, whoever is to move.'
    ),
    "exercise.monte-carlo.drawn": "This game is a draw, and a draw is not a win, nor half of one.",
    "exercise.monte-carlo.alike": (
        "Your games seem all to end alike. Does each start again from this board, and go on to "
        "the end with random moves? And do you divide with `/`? `//` rounds down."
    ),
    "exercise.monte-carlo.off": (
        "That is more than {tolerance} away. Do you play {playouts:,} games, each to its end, "
        "with every legal move as likely as any other?"
    ),
    "exercise.monte-carlo.passed": (
        "Within {tolerance} of the exact chance in all {count} positions."
    ),
    "exercise.threats.title": "Threats in Gomoku",
    "exercise.threats.task": (
        "Write `choose(board)` for 15x15 Gomoku. Make five or more in a row if you can; else block "
        "the opponent's four; else make an open four, which leaves you two cells that would make "
        "five; else stop the opponent's open three from becoming an open four. Shapes may have a "
        "gap in them, run in any direction, and touch the edge. The check asks about 544 "
        "positions, and all your moves together get 120 seconds."
    ),
    "exercise.threats.hint": (
        "`gaps(board, side, 1)` finds the cells that make five. `gaps(board, side, 2)` finds "
        "pairs: play one of a pair, and the other would make five. So a cell with two different "
        "partners makes an open four, and where the opponent has such a cell, you can take it "
        "first."
    ),
    "exercise.threats.wrong": "Here your bot played {move}. {why} The right moves are {cells}.",
    "exercise.threats.wrong.one": "Here your bot played {move}. {why} The right move is {cells}.",
    "exercise.threats.duty.win": (
        "It could have made five in a row, which comes before everything else."
    ),
    "exercise.threats.duty.block": (
        "The opponent has a four, and will make five next unless it is blocked."
    ),
    "exercise.threats.duty.open-four": (
        "It could have made an open four: two ways to make five, of which the opponent can block "
        "only one."
    ),
    "exercise.threats.duty.stop-three": (
        "The opponent has an open three, and can still turn it into an open four."
    ),
}
