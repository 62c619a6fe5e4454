"""Games of ultimate that pass through every kind of position."""

X_WINS = (
    "b8 e5 d4 b2 e4 e3 e8 f4 h1 e2 d6 c7 h2 d5 a4 a1 c3 h8 f5 h5 e6 f9 i9 h7 e1 f3 h9 d9 a9 c8 "
    "g4 a3 c9 g9 b9 e9 h3 c1 f6"
)
"""X takes the boards from top left to bottom right, and O the top and bottom left."""

DRAW = (
    "b8 e5 e4 e2 e6 e8 f5 h5 d4 c2 g5 c6 h8 f4 h3 d8 c4 h2 d6 a8 b5 f6 g7 b1 f2 g6 c9 i9 g9 a7 "
    "b2 d5 a6 a9 i7 i3 g1 a2 i4 g3 f8 h4 e3 d7 c3 i1 a1 d9 h6 f1 d3 f3 d1 d2 i5 i6 g4 e1"
)
"""Move 32 draws the centre board, 33 wins the left one, and 34 the top left, for a free choice."""


def first(count, game):
    return " ".join(game.split()[:count])
