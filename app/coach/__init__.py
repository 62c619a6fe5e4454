"""Learning from the computer: hints, live analysis, reviews and puzzles."""
