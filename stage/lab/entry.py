"""What `stage/web/entries/lab.js` calls in place of the usual entry point."""

import json
from functools import partial

from app.lab.library import Library
from stage import browser
from stage.lab.lab import Lab


def start(library: str) -> None:
    browser.start(partial(Lab, Library(**json.loads(library))))
