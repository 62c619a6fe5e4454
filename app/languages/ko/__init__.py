"""Korean. Model-written."""

from app.languages.ko import boards, controls, pages, play

MESSAGES = play.MESSAGES | controls.MESSAGES | pages.MESSAGES | boards.MESSAGES
