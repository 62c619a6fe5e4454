"""A bot's file as text, in the lab and on the command line alike."""

import re

from app.bots.asking import LONGEST_SOURCE
from game.files.charsets import decode

MOST_BYTES = 4 * (LONGEST_SOURCE + 2)
"""Enough to tell a file that is too long: no character takes over four, nor does a BOM."""
CODING_LINE = re.compile(rb"\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([\w.-]+)")


def source_of(data: bytes) -> str:
    return decode(data[:MOST_BYTES], CODING_LINE)
