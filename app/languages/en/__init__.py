"""English. Other catalogues fall back to these messages."""

from app.languages.en import boards, controls, pages, play

MESSAGES = play.MESSAGES | controls.MESSAGES | pages.MESSAGES | boards.MESSAGES
