"""Written by `python -m tools.swap2_book`.

A par is the second side's score in a position that proves level in self-play. Beside an
opening are the first side's results in the games that chose it, which flatter it.
"""

PLAIN_PAR = -19
PLAIN_OPENINGS = (
    "b3 c4 e3",  # +17 =2 -21
    "b6 f5 e4",  # +18 =3 -19
    "d6 f5 b5",  # +18 =5 -16
    "d7 c6 f2",  # +19 =4 -17
    "f3 g4 c5",  # +21 =5 -14
    "f5 d3 b2",  # +19 =1 -19
    "g6 e5 d3",  # +21 =1 -18
    "g7 e7 e3",  # +18 =2 -19
)

RENJU_PAR = 35
RENJU_OPENINGS = (
    "d4 f7 f5",  # +19 =1 -19
    "e6 f3 b5",  # +16 =6 -18
    "f4 e3 c4",  # +18 =4 -18
    "f4 e6 d7",  # +16 =5 -19
    "f5 b5 c2",  # +17 =4 -19
    "f7 b7 f2",  # +19 =0 -19
    "g7 b7 b4",  # +17 =3 -20
    "g7 f7 g4",  # +17 =3 -19
)
