"""The engine for Gomoku and for tic-tac-toe on wider boards.

    patterns    what a stone would make along one line
    board       those patterns for every cell at once, updated move by move
    threats     wins that leave the other side no choice
    endgame     exact play once few fives are still possible
    evaluation  who stands better, and which moves deserve a look, by small tables
    network     the same at full strength, from the `sights` of each empty cell
    alphabeta   the search of everything else
    workbench   those parts, set up for one position
    player      the four levels, of which `novice` is the first; `glance` answers before any search
    analyst     the best few moves, for the coach

The words are Gomoku's: a "five" is a winning line and a "four" is one stone short of it, whatever
the length of line that the game asks for.
"""
