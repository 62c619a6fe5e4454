"""Memory and live proxies over a long self-play on each showcase board, and over many mounts."""

import argparse
import subprocess
from pathlib import Path

from app.catalogue import SHOWCASE
from inarow.checkout.tools import node
from inarow.prepare.steps import prepare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=[board.name for board in SHOWCASE])
    parser.add_argument("--steps", default="100000")
    arguments = parser.parse_args()
    prepared = prepare()
    archives = prepared.library / "python_stdlib.zip", prepared.code / "inarow.zip"
    script = Path(__file__).with_suffix(".mjs")
    subprocess.run([node(), script, *archives, arguments.steps, *arguments.boards], check=True)


if __name__ == "__main__":
    main()
