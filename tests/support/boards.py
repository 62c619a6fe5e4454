"""The showcase boards' names, by what they do."""

from app.catalogue import SHOWCASE

PLAYING = [board.name for board in SHOWCASE if not board.steps]
STEPPING = [board.name for board in SHOWCASE if board.steps]
