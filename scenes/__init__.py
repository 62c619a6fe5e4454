"""One module per board. A scene animates, draws and hit-tests; it never changes the game."""
