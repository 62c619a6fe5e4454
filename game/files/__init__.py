"""Games as files: a move list as text for every game, SGF and Piskvork's .psq for Gomoku."""
