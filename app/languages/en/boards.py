"""What each board is, shows and lets a person set."""

MESSAGES = {
    "tic-tac-toe.title": "Tic-tac-toe",
    "tic-tac-toe.about": "Three in a row, or up to six on boards up to 10 × 10.",
    "spring.title": "Spring",
    "spring.about": (
        "Each mark is penned, and its cell bounces back on a damped spring whose curve is drawn "
        "alongside. Behind the bounce, O plays minimax: it assumes your best reply to every move, "
        "and so never loses."
    ),
    "spring.caption": "The spring overshoots by {percent}%.",
    "spring.stiffness": "stiffness",
    "spring.peak": "peak",
    "spring.sets.overshoot": "The spring’s peak, as a multiple of its travel",
    "spring.sets.spring_k": "The spring’s stiffness",
    "spring.sets.mark_ms": "The time to draw a mark",
    "spring.sets.stroke_w": "The width of a mark’s stroke",
    "forecast.win": "{side} wins in {plies}",
    "forecast.draw": "a draw",
    "heat.title": "Heat",
    "heat.about": (
        "Each cell glows with its score for X: mint for a forced win, pink for a forced loss, and "
        "otherwise pale, by how its endings lean. Minimax plays every game to its end, so a "
        "shallower search sees less and the scores vanish."
    ),
    "heat.caption": "The best move is {cell}, scoring {score} for X.",
    "heat.best": "{outlook}, the best move",
    "heat.level": "{outlook}, endings lean {lean}% for the side to move",
    "heat.beyond-depth": "no win in sight",
    "heat.good": "X wins",
    "heat.bad": "X loses",
    "heat.view": "Scores",
    "heat.view.label": "from X’s view",
    "heat.depth": "depth {depth}",
    "heat.positions": "positions",
    "heat.positions.one": "position",
    "heat.sets.search_depth": "How many moves the scores look ahead",
    "heat.sets.heat_alpha": "The strength of the colours",
    "heat.sets.score_win": "The score of a win, less one for each move it takes",
    "heat.sets.think_ms": "The pause before the best cell is marked",
    "odds.title": "Odds",
    "odds.about": (
        "Point at a cell, and a ring shows how all the games that follow it end: won by X, drawn "
        "or won by O. These are shares of the game tree’s endings, not chances, since a good "
        "player avoids most of them."
    ),
    "odds.caption": "All endings: X {first:,}, drawn {draw:,}, O {second:,}.",
    "odds.caption.move": "Endings after {cell}: X {first:,}, drawn {draw:,}, O {second:,}.",
    "odds.capped": "The count was capped at {count:,} of {of:,} endings.",
    "odds.cell": "{count:,} endings: X {first}, drawn {draw}, O {second}",
    "odds.cell.one": "1 ending: X {first}, drawn {draw}, O {second}",
    "odds.cell.capped": "count capped at {count:,}: X {first}, drawn {draw}, O {second}",
    "odds.if": "If {side} plays {cell}",
    "odds.now": "From here",
    "odds.over": "Game over",
    "odds.first": "X wins",
    "odds.draw": "Draw",
    "odds.second": "O wins",
    "odds.endings": "of {count:,} endings",
    "odds.endings.one": "of 1 ending",
    "odds.endings.capped": "{count:,} of {of:,} endings",
    "odds.positions": "{count:,} positions",
    "odds.positions.one": "1 position",
    "odds.sets.enum_cap": "The most endings counted for a cell; 0 counts them all",
    "odds.sets.odds_radius": "The radius of a cell’s ring",
    "odds.sets.hover_lerp": "How fast the preview follows the pointer",
    "odds.sets.ghost_alpha": "The strength of the previewed mark",
    "tree.title": "Tree",
    "tree.about": (
        "The position sits in the middle, with a branch for every move and a dot for every reply. "
        "This is the top of the game tree: a branch’s width counts the endings behind it, and its "
        "colour is their minimax verdict."
    ),
    "tree.caption": "This tree has {count:,} endings.",
    "tree.caption.one": "This tree has one ending.",
    "tree.caption.branch": "Branch {cell} has {count:,} endings.",
    "tree.caption.branch.one": "Branch {cell} has one ending.",
    "tree.cell": "{outlook}, {count:,} endings",
    "tree.cell.one": "{outlook}, one ending",
    "tree.first": "X wins",
    "tree.draw": "Draw",
    "tree.second": "O wins",
    "tree.endings": "endings",
    "tree.endings.one": "ending",
    "tree.leaf": "at this leaf",
    "tree.sets.branch_w": "The width of the branches",
    "tree.sets.ring_r": "The radius of the ring of moves",
    "tree.sets.node_r": "The side of each small board on the ring",
    "tree.sets.expand_ms": "The time a branch takes to open",
    "tilt.title": "Tilt",
    "tilt.about": (
        "A solid board leans toward your pointer, and each mark drops onto its own shadow. "
        "Every tap is traced back through the perspective, so the game underneath stays the same "
        "nine flat cells."
    ),
    "tilt.caption": "The board leans up to {degrees}°.",
    "tilt.caption.level": "The board lies level.",
    "tilt.lean": "lean",
    "tilt.shadow": "shadow",
    "tilt.sets.tilt_max": "The furthest lean, in radians",
    "tilt.sets.lerp_k": "The share of the way it leans in each step",
    "tilt.sets.depth_px": "The thickness of the board",
    "tilt.sets.shadow_len": "The length of the shadows",
    "chalk.title": "Chalk",
    "chalk.about": (
        "Two computers play on a blackboard and wipe it between games, until you step in. "
        "X slips now and then, while O follows minimax through the whole game tree, so the best "
        "that X can get is a draw."
    ),
    "chalk.caption": "Played in chalk on a blackboard.",
    "chalk.caption.line": "A chalk line strikes through the three.",
    "chalk.caption.even": "The blackboard reads X=O.",
    "chalk.sets.turn_ms": "The time a turn takes",
    "chalk.sets.chalk_noise": "The wobble of the hand",
    "chalk.sets.dust_n": "The number of specks of dust",
    "chalk.sets.erase_ms": "The time a wipe takes",
    "big-board.place.0": "top left",
    "big-board.place.1": "top",
    "big-board.place.2": "top right",
    "big-board.place.3": "left",
    "big-board.place.4": "centre",
    "big-board.place.5": "right",
    "big-board.place.6": "bottom left",
    "big-board.place.7": "bottom",
    "big-board.place.8": "bottom right",
    "big-board.dictated": "Play is in the {board} board.",
    "big-board.free": "Any open board will do.",
    "big-board.tally": "Boards won: X {x}, O {o}.",
    "big-board.last-move": "the last move",
    "big-board.won": "board won by {side}",
    "big-board.drawn": "board drawn",
    "big-board.draw": "Draw",
    "ultimate.title": "Ultimate tic-tac-toe",
    "ultimate.about": "Nine boards in one, where your move picks your opponent’s board.",
    "ultimate.caption": "That {outcome}.",
    "ultimate.sends": "sends {side} to the {board} board",
    "ultimate.frees": "gives {side} a free choice of board",
    "ultimate.ends": "ends the game",
    "nested.title": "Nested",
    "nested.about": (
        "Each cell you play names the small board for the reply, and a camera springs there. This "
        "game tree is far too big to search to the end, so O scores moves by rule of thumb: win, "
        "block, take a centre, give nothing away."
    ),
    "nested.board": "board",
    "nested.any": "any open",
    "nested.pick": "tap a",
    "nested.whole": "whole",
    "nested.zoom": "zoom",
    "nested.sets.zoom_k": "The zoom on the board in play",
    "nested.sets.spring_zeta": "The damping of the camera’s spring",
    "nested.sets.focus_ms": "The time the camera takes to arrive",
    "nested.sets.dim_alpha": "The strength left to boards out of play",
    "symmetry.title": "Symmetry",
    "symmetry.about": (
        "After each move, eight turned and mirrored copies of the board open out and fold back "
        "into one. They all play alike, so a search need only solve one of them, and the game’s "
        "5,478 positions shrink to 765."
    ),
    "symmetry.caption": "{count} distinct shapes out of 8.",
    "symmetry.caption.one": "1 distinct shape out of 8.",
    "symmetry.twins": "the same move as {cells}",
    "symmetry.distinct": "distinct\nout of 8",
    "symmetry.canonical": "canonical\nform",
    "symmetry.sets.spread_r": "How far the copies spread",
    "symmetry.sets.fold_ms": "The time they take to fold together",
    "symmetry.sets.merge_alpha": "The strength of the copies",
    "win-line.title": "Win line",
    "win-line.about": (
        "A glowing stroke runs through each of the eight winning lines in turn, while the margins "
        "show which are still open. Checking those lines is how a search knows that it has "
        "reached a leaf of the game tree."
    ),
    "win-line.caption": "{count} of the 8 lines are open.",
    "win-line.caption.one": "1 of the 8 lines is open.",
    "win-line.blocked": "All 8 lines are blocked.",
    "win-line.won": "The line runs from {start} to {end}.",
    "win-line.cell": "on {count} open lines",
    "win-line.cell.one": "on 1 open line",
    "win-line.sets.glow_blur": "The spread of the winning line’s glow",
    "win-line.sets.line_ms": "The time to draw the winning line",
    "win-line.sets.fade_alpha": "The strength left to marks outside the line",
    "gomoku.title": "Gomoku",
    "gomoku.about": "Five stones in a row, under freestyle, standard or renju rules.",
    "gomoku.forbidden": "{cell} is {reason}.",
    "gomoku.crosses": "Crosses mark {count} forbidden points.",
    "gomoku.crosses.one": "A cross marks a forbidden point.",
    "gomoku.star": "star point",
    "gomoku.last": "last move",
    "gomoku.number": "move {number}",
    "gomoku.last-number": "move {number}, the last",
    "gomoku.confirm": "tap the point again to play",
    "gomoku.taken": "taken: tap another point",
    "gomoku.wait": "wait for your turn",
    "gomoku.zoom-out": "Zoom out",
}
