"""The engine for Gomoku and for tic-tac-toe on wider boards.

    patterns    what a stone would make along one line
    board       those patterns for every cell at once, updated move by move
    threats     wins that leave the other side no choice
    evaluation  who stands better, and which moves deserve a look
    alphabeta   the search of everything else
    player      the four levels, of which `novice` is the first

The words are Gomoku's: a "five" is a winning line and a "four" is one stone short of it, whatever
the length of line that the game asks for.
"""
