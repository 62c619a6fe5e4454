"""`import inarow` and a first board, in a new interpreter, with bytecode as pip leaves it."""

import argparse
import os
import subprocess
import sys
from statistics import median

from inarow.paths import SOURCES
from inarow.scratch import scratch_folder

TIMED = ("import inarow", "import inarow; inarow.Board()")


def run_ms(code: str, environment: dict[str, str]) -> float:
    program = f"from time import perf_counter as now; start = now(); {code}; print(now() - start)"
    command = [sys.executable, "-c", program]
    return 1000 * float(subprocess.check_output(command, cwd=SOURCES, env=environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    with scratch_folder() as cache:
        caching = os.environ | {"PYTHONPYCACHEPREFIX": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
        for code in TIMED:
            run_ms(code, caching)
            times = [run_ms(code, caching) for _ in range(runs)]
            print(f"{code}: median {median(times):.0f} ms, {min(times):.0f} to {max(times):.0f}")


if __name__ == "__main__":
    main()
