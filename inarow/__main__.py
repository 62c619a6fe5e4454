import sys

from inarow.paths import INSTALLED

if INSTALLED and not sys.flags.safe_path:
    # `python -m` looks in the current folder first, where a bot may be called `random.py`.
    del sys.path[0]

from inarow.cli import main

sys.exit(main())
