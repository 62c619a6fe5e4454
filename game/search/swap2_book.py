"""Written by `python -m tools.swap2_book`.

A par is the second side's score in a position that proves level in self-play. Beside an
opening are the first side's results in the games that chose it, which flatter it.
"""

PLAIN_PAR = -3
PLAIN_OPENINGS = (
    "b2 c2 c3",  # +18 =3 -19
    "b3 e3 e5",  # +15 =5 -18
    "c3 e6 e5",  # +19 =6 -15
    "c5 e3 c2",  # +20 =5 -15
    "c5 g7 b4",  # +17 =0 -21
    "e7 g5 c3",  # +20 =1 -19
    "f5 c7 c2",  # +17 =6 -17
    "g4 g3 b4",  # +22 =0 -18
)

RENJU_PAR = 7
RENJU_OPENINGS = (
    "b4 c3 c6",  # +18 =4 -17
    "b5 e3 e6",  # +16 =8 -16
    "c2 b4 e7",  # +18 =0 -22
    "c3 d2 f6",  # +19 =5 -16
    "c5 b2 c2",  # +18 =2 -20
    "d2 b2 c7",  # +20 =2 -17
    "d3 c6 e4",  # +19 =2 -17
    "d3 d4 e6",  # +20 =2 -18
)
