"""No search: win, block, and else leave the opponent no fork."""


def wins(mine, theirs, lines):
    gaps = [set(line) - mine for line in lines if theirs.isdisjoint(line)]
    return sorted({cell for gap in gaps if len(gap) == 1 for cell in gap})


def choose(board):
    mine = {cell for cell in board.moves if board[cell] == board.turn}
    theirs, lines = set(board.moves) - mine, board.lines
    if urgent := wins(mine, theirs, lines) or wins(theirs, mine, lines):
        return urgent[0]
    liked = ["b2", "a1", "a3", "c1", "c3", "a2", "b1", "b3", "c2"]
    for cell in sorted(board.legal, key=liked.index):
        now = mine | {cell}
        replies = wins(now, theirs, lines) or set(board.legal) - {cell}
        if all(len(wins(theirs | {reply}, now, lines)) < 2 for reply in replies):
            return cell
    return board.legal[0]
