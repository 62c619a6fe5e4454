"""Talking to the person at the terminal. Only results go to stdout."""

import sys


class CommandError(Exception):
    """Stops a command with one clear line."""


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
