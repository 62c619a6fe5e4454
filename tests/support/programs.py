import os
import shutil

import pytest


def program(*names):
    """The first of these on PATH. Without one the test is skipped, except in CI, where it fails."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
    return found
