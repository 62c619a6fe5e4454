"""The checkout's front door: `python build.py serve`, `python build.py test`, and the rest."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this line is for the Pythons that are too old
        sys.exit("In a Row needs Python 3.11 or newer.")

    from inarow.cli import main

    sys.exit(main())
