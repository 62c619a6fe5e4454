"""Rules, notation, files and search. Nothing here draws, reads a clock or knows a browser."""
