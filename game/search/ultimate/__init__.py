"""The engine for ultimate tic-tac-toe: a table of small boards, and alpha-beta over nine."""
