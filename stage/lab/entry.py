"""What `stage/web/entries/lab.js` starts the page with, in place of the usual stage."""

import json
from collections.abc import Callable
from functools import partial

from app.lab.library import Library
from stage.lab.lab import Lab


def labs_with(library: str) -> Callable[..., Lab]:
    return partial(Lab, Library(**json.loads(library)))
