LINES = [[column + row for row in "123"] for column in "abc"]
LINES += [[column + row for column in "abc"] for row in "123"]
LINES += [["a1", "b2", "c3"], ["a3", "b2", "c1"]]


def evaluate(board):
    xs, os = set(board.moves[::2]), set(board.moves[1::2])
    return sum(os.isdisjoint(line) - xs.isdisjoint(line) for line in LINES)
