"""Pages of one file: with the whole runtime inside, or linked to a hosted copy of the site."""

import base64
from html import escape

from app.catalogue import Board
from inarow.prepare.steps import Prepared
from inarow.site import licences
from inarow.site.assets import Assets, with_data
from inarow.site.pages import fill, inline_poster

PACKAGES_INSIDE = ("pyodide", "preact")


class SingleFiles:
    def __init__(self, prepared: Prepared, assets: Assets) -> None:
        self._assets = assets
        packed = {
            "wasm": (prepared.runtime / "wasm.gz").read_bytes(),
            "glue": (prepared.runtime / "glue.gz").read_bytes(),
            **{name: assets.files[assets.runtime[name]] for name in ("stdlib", "code")},
        }
        self._runtime = "".join(
            f'<script type="application/gzip" id="inarow-{name}">'
            f"{base64.b64encode(content).decode()}</script>\n"
            for name, content in packed.items()
        )
        self._runtime += (
            f'<template id="licences">\n{licences.notices(prepared, PACKAGES_INSIDE)}</template>'
        )

    def whole(self, board: Board, options: dict[str, str]) -> bytes:
        data = self._assets.build_data([board], for_pages=False)
        script = f"<script>{with_data(self._assets.bundle('single'), data)}</script>"
        return self._page(board, options, script, self._runtime)

    def linked(self, board: Board, options: dict[str, str], site: str) -> bytes:
        script = f'<script type="module" src="{escape(site)}embed.js"></script>'
        return self._page(board, options, script, "")

    def _page(self, board: Board, options: dict[str, str], script: str, runtime: str) -> bytes:
        # A stored game would outrank baked options, so only a plain page remembers.
        attributes = "".join(f' {name}="{escape(text)}"' for name, text in options.items())
        return fill(
            "single",
            name=board.name,
            layout="game" if board.is_game else "alone",
            attributes=attributes or " remember",
            poster=inline_poster(board, options),
            style=self._assets.files[self._assets.style].decode(),
            script=script,
            runtime=runtime,
        ).encode()
