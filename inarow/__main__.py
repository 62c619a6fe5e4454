import sys

from inarow.cli import main

sys.exit(main())
