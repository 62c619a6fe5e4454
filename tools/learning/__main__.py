"""Trains one network into game/search/learned/. Renju's starts from freestyle's.

python -m tools.learning freestyle
"""

import argparse
from functools import partial

import numpy as np

from game.rules.gomoku import Rule
from tools.learning import writing
from tools.learning.gomoku import course as gomoku
from tools.learning.schooling import Tables, school
from tools.learning.ultimate import course as ultimate
from tools.learning.ultimate.network import untrained


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("name", choices=[Rule.FREESTYLE, Rule.RENJU, "ultimate"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--generations", type=int, help="instead of the full course")
    arguments = parser.parse_args()
    name, random = arguments.name, np.random.default_rng(arguments.seed)
    network: Tables
    if name == "ultimate":
        network, course = untrained(random), ultimate.course()
    else:
        network, course = gomoku.start_for(Rule(name), random), gomoku.course_for(Rule(name))
    course = course._replace(generations=arguments.generations or course.generations)
    school(network, course, arguments.seed, partial(print, flush=True))
    tables = (ultimate if name == "ultimate" else gomoku).tables_of(network)
    options = f"--seed {arguments.seed} --generations {course.generations}"
    writing.write(name, tables, f"python -m tools.learning {name} {options}")


if __name__ == "__main__":
    main()
