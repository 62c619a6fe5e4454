"""The game in words: the status, the coach, notices and errors."""

MESSAGES = {
    "side.mark.first": "X",
    "side.mark.second": "O",
    "side.colour.first": "Red",
    "side.colour.second": "Blue",
    "side.shape.first": "Solid",
    "side.shape.second": "Ring",
    "side.shape.both": "Solid and ring",
    "side.stone.first": "Black",
    "side.stone.second": "White",
    "status.to-move": "{side} to move.",
    "status.wins": "{side} wins.",
    "status.draw": "Draw.",
    "status.played": "{side} played {cell}.",
    "status.plays": "{name} plays {side}.",
    "status.refused": "Not {cell}: {reason}.",
    "status.paused": "Paused.",
    "status.self-play": "Self-play: tap to play.",
    "status.self-play.as": "Self-play: tap to play as {side}.",
    "status.tap-for-new": "Tap for a new game.",
    "status.looking-back": "Move {number} of {total}.",
    "status.aiming": "Tap {cell} again to play it.",
    "status.cursor": "{cell}.",
    "waiting.first-tap": "Tap a cell to start a game as {side}.",
    "waiting.first-tap.here": "Tap a cell to play as {side}.",
    "waiting.final": "Moves are final: go to the last move to play.",
    "waiting.computer": "The computer would move here. Let it play on, or step to a turn of yours.",
    "waiting.computer.showcase": "It is the computer’s turn here: choose a side, or reset.",
    "waiting.friend": "Send the link, and open the one that comes back.",
    "waiting.friend.earlier": "It is your friend’s turn here.",
    "waiting.entering": "Enter the move that your friend told you.",
    "paused.computer": "The computer moves when you press Play.",
    "paused.analysis": "Analysis goes on when you press Play.",
    "turned-away.final": "this is an earlier position",
    "turned-away.friend": "it is your friend’s turn",
    "turned-away.computer": "it is not your turn",
    "cell.empty": "empty",
    "cell.winning": "in the winning line",
    "refusal.over": "the game is over",
    "refusal.taken": "it is taken",
    "refusal.wrong-board": "not in the board to play",
    "refusal.closed-board": "its board is closed",
    "refusal.double-three": "forbidden as a double three",
    "refusal.double-four": "forbidden as a double four",
    "refusal.barred": "the rules bar it for now",
    "refusal.overline": "forbidden as an overline",
    "rule.tic-tac-toe": "The first to make {count} in a row, across, down or diagonally, wins.",
    "rule.ultimate": (
        "The cell you take in a small board sends the other side to the matching board. Win three "
        "boards in a row."
    ),
    "rule.freestyle": "Freestyle: five or more stones in a row win.",
    "rule.standard": "Standard: exactly five stones in a row win; six do not.",
    "rule.renju": (
        "Renju: five in a row wins. {side} may not make a double three, double four or overline."
    ),
    "player.you": "You",
    "player.friend": "Friend",
    "player.with-side": "{name} ({side})",
    "player.easy": "Easy",
    "player.medium": "Medium",
    "player.hard": "Hard",
    "player.best": "Best",
    "player.seat": "Player {number}",
    "player.script": "Computer",
    "backup.restored": "The backup is restored, with {count} games. Nothing was removed.",
    "backup.restored.one": "The backup is restored, with 1 game. Nothing was removed.",
    "backup.unread": "{count} of its entries could not be read, and were left out.",
    "backup.unread.one": "One of its entries could not be read, and was left out.",
    "notice.kept": "Your game is kept under “My games”.",
    "notice.final": (
        "This position is from a game of yours. Moves are final, so it can only be looked at."
    ),
    "notice.final.changed": "The link changes a move of this game, but moves are final.",
    "notice.counted-already": "This game had its result already, so the records stand.",
    "notice.not-counted": (
        "Not in the records: they count games that the same two players played throughout."
    ),
    "storage.unavailable": "Storage is denied or full, so this game will not survive a reload.",
    "storage.back-up": "{warning} A backup under “My games” would keep it.",
    "storage.damaged": "Some stored data is damaged. It has been kept, but cannot be used.",
    "storage.newer": "Some stored data is from a newer version. It has been left as it is.",
    "outlook.wins": "Proven: {side} wins in {count} moves.",
    "outlook.wins.one": "Proven: {side} wins in 1 move.",
    "outlook.draw": "Proven: best play leads to a draw.",
    "outlook.open": "Nothing is proven at depth {count}.",
    "analyse.best": "Best move: {cell}",
    "analyse.expected": "Expected line: {moves}",
    "coach.thinking": "Thinking…",
    "coach.hint": "Hint: {cell} {reason}.",
    "coach.expected": "Expected: {moves}.",
    "coach.four": "{side} has a four from {start} to {end}.",
    "coach.open-three": "{side} has an open three from {start} to {end}.",
    "coach.estimate.level": "Estimate at depth {depth}: about level.",
    "coach.estimate.slight": "Estimate at depth {depth}: {side} is a little better.",
    "coach.estimate.clear": "Estimate at depth {depth}: {side} is clearly better.",
    "coach.estimate.winning": "Estimate at depth {depth}: {side} very likely wins.",
    "coach.cell.wins": "proven to win in {count} moves",
    "coach.cell.wins.one": "proven to win at once",
    "coach.cell.loses": "proven to lose: the other side wins in {count} moves",
    "coach.cell.loses.one": "proven to lose: the other side wins in 1 move",
    "coach.cell.draws": "proven to draw",
    "coach.cell.good": "looks good",
    "coach.cell.fair": "looks fair",
    "coach.cell.poor": "looks poor",
    "reason.wins": "wins the game",
    "reason.wins-in": "wins in {count} moves",
    "reason.both": "{first} and {second}",
    "reason.keeps-draw": "keeps the draw",
    "reason.holds-out": "holds out longest",
    "reason.looks-best": "leaves the best prospects",
    "reason.blocks-win": "blocks the winning move",
    "reason.makes-fork": "makes a fork",
    "reason.blocks-fork": "blocks the fork",
    "reason.escapes-fork": "stops the fork with a threat of its own",
    "reason.threatens": "threatens to win",
    "reason.makes-open-four": "makes an open four",
    "reason.makes-two-fours": "makes two fours",
    "reason.makes-four-three": "makes a four and an open three",
    "reason.blocks-open-three": "blocks the open three",
    "reason.makes-two-threes": "makes two open threes",
    "reason.makes-four": "makes a four",
    "reason.makes-open-three": "makes an open three",
    "reason.takes-room": "cuts the other side’s line",
    "reason.builds": "builds toward an open three",
    "reason.wins-board": "wins a board",
    "reason.blocks-board": "saves a board",
    "reason.sends-safely": "sends play where the reply wins nothing",
    "review.threw-win": "Move {number}: {side}’s {played} threw away the win. Better was {better}.",
    "review.threw-draw": (
        "Move {number}: {side}’s {played} lets the other side force a win. Better was {better}."
    ),
    "review.course.level": "From move {number}, about level.",
    "review.course.better": "From move {number}, {side} stands better.",
    "review.course.won": "From move {number}, {side} has a forced win.",
    "puzzle.task": "Puzzle {number}: win in {count} moves.",
    "puzzle.solved": "Solved!",
    "puzzle.solved-slowly": "Solved. It can be done in {count} moves.",
    "puzzle.missed": "The win has gone. Undo or restart to try again.",
    "puzzle.doubtful": "The win may have gone. Play on, or undo.",
    "puzzle.on-track": "Good: that keeps the win.",
    "guide.ultimate.any": (
        "Play any cell. Its place in its small board picks the board where the other side plays "
        "next."
    ),
    "guide.ultimate.lit": (
        "Play any cell of the lit board. Its place there picks the board where the other side "
        "plays next."
    ),
    "guide.ultimate.sent": (
        "{cell} is the {place} cell of its small board, so {side} must play in the {place} board."
    ),
    "guide.ultimate.sent-back": (
        "{cell} sent {other} to the {there} board. {other} took its {place} cell, so {side} plays "
        "in the lit {place} board."
    ),
    "guide.ultimate.winning": (
        "Three in a row wins a small board. Three small boards in a row win the game. Try it in "
        "two moves?"
    ),
    "guide.ultimate.board": (
        "You are X, and have won the top left board. Now win the lit one: make three in a row in "
        "it."
    ),
    "guide.ultimate.board.retry": (
        "Not quite, but no harm done. Your two marks need a third between them: play the marked "
        "cell, d5."
    ),
    "guide.ultimate.board.done": "The centre board is yours, and now it is closed.",
    "guide.ultimate.game": (
        "O sent you to the closed centre board, so you may play in any open one. Win a third "
        "board in line."
    ),
    "guide.ultimate.game.retry": (
        "Good try. The bottom right board would complete your diagonal: win it with the marked "
        "cell, h2."
    ),
    "guide.ultimate.game.done": "Three boards in a row: you win! That is all there is to it.",
    "error.typed.not-one": "Type one cell, such as {example}.",
    "error.typed.out-of-turn": "It is not your turn.",
    "error.typed.final": "Moves are final, so play goes on only from the last move.",
    "error.backup.other": "It is not a backup of In a Row.",
    "error.backup.damaged": "The backup is cut short or damaged.",
    "error.backup.newer": "The backup is from a newer version. Update this page first.",
    "error.backup.too-large": "The file is over 20 MB, which is too large for a backup.",
    "error.file": "{name} was not opened. {problem}",
    "error.file.line": "Line {line}: {problem}",
    "error.file.too-large": "The file is over 1 MB, which is too large for a game.",
    "error.file.empty": "The file holds no game.",
    "error.file.other-game": "It is a game of {game}; open it on that page.",
    "error.file.second-game": "A setting is repeated or follows the moves. A file holds one game.",
    "error.file.not-sgf": "“{text}” is not SGF.",
    "error.file.cut-off": "The SGF stops before its closing bracket.",
    "error.file.other-sgf-game": "GM[{value}] is another game. Gomoku is GM[4].",
    "error.file.set-up-stones": "{name} sets stones up, but only played moves can be opened.",
    "error.file.out-of-turn": "Move {number}, {move}, is out of turn.",
    "error.file.off-board": "Move {number}, {move}, is not on the board.",
    "error.file.not-psq": "“{text}” is not a move of the form x,y,ms.",
    "error.option.unknown": "There is no option “{option}”. The options are {choices}.",
    "error.option.choice": "{option} “{value}” is not one of {choices}.",
    "error.option.whole": "{option} “{value}” is not a whole number from {low} to {high}.",
    "error.option.number": "{option} “{value}” is not a number from {low} to {high}.",
    "error.option.seed": "seed “{value}” is neither “random” nor a whole number from 0 to {high}.",
    "error.option.puzzle": (
        "puzzle “{value}” is neither “daily” nor a whole number from 1 to {high}."
    ),
    "error.option.series": "series “{value}” is not each side’s wins and the draws, like 2-1-0.",
    "error.option.size": "{option} “{value}” is not a size like 4x3, each {low} to {high}.",
    "error.option.line": "line “{value}” does not fit: size must be at least {least}.",
    "error.option.square": "{option} “{value}” is not a square size from {low} to {high}.",
    "error.option.fixed": "{option} “{value}” cannot be used: this board has a fixed {option}.",
    "error.move.malformed": "Move {number}, “{move}”, is not a cell from a1 to {corner}.",
    "error.move.illegal": "Move {number}, {move}, cannot be played: {reason}.",
}
