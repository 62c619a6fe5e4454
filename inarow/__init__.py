"""The command line: build, serve, export and analyse."""

import sys

from inarow.paths import INSTALLED, SOURCES

if INSTALLED:
    # The wheel installs one top-level name, and carries the other packages inside it.
    sys.path.insert(0, str(SOURCES))
