def gaps(board, side, size):
    stones = {cell for cell in board.moves if board[cell] == side}
    lines = [line for line in board.lines if len(stones.intersection(line)) == 5 - size]
    empties = [[cell for cell in line if board[cell] is None] for line in lines]
    return [empty for empty in empties if len(empty) == size]


def fives(board, side):
    return [cell for [cell] in gaps(board, side, 1)]


def open_fours(board, side):
    partners = {}
    for one, other in gaps(board, side, 2):
        partners.setdefault(one, set()).add(other)
        partners.setdefault(other, set()).add(one)
    return [cell for cell in partners if len(partners[cell]) > 1]


def choose(board):
    me = board.turn
    you = "second" if me == "first" else "first"
    urgent = fives(board, me) or fives(board, you) or open_fours(board, me)
    return (urgent or open_fours(board, you) or board.legal)[0]
