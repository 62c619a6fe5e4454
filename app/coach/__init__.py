"""Learning from the computer: hints, live analysis and reviews."""
