"""What a board can be doing. Each activity has a table of its own."""
