"""A bot in an address's fragment, which never reaches a server."""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping

from app.bots.source import MOST_BYTES
from app.lab.programs import GAMES, USUAL_GAME, Program, file_name, source_in
from game.errors import InputError

_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


def link_options(program: Program) -> dict[str, str]:
    packed = zlib.compress(program.source.encode(errors="replace"), 9)
    code = b2a_base64(packed, newline=False).translate(_TO_URL).rstrip(b"=")
    return {"bot": program.name, "game": program.game, "code": code.decode()}


def program_in(link: Mapping[str, str]) -> Program:
    name, game = file_name(link.get("bot", "")), link.get("game", "")
    unpacker = zlib.decompressobj()
    try:
        packed = a2b_base64(link["code"].encode().translate(_FROM_URL) + b"==")
        data = unpacker.decompress(packed, MOST_BYTES)
    except (ValueError, zlib.error):
        raise InputError("lab.error.link") from None
    if not unpacker.eof and len(data) < MOST_BYTES:
        raise InputError("lab.error.link")
    source = source_in(data, f"{name}.py")
    return Program(name, source, game if game in GAMES else USUAL_GAME, from_link=True)
