"""One game being played: its history, its seats and its clocks."""
