def evaluate(board):
    lines = [[board[cell] for cell in line] for line in board.lines]
    no_o = sum("second" not in marks for marks in lines)
    no_x = sum("first" not in marks for marks in lines)
    return no_o - no_x
