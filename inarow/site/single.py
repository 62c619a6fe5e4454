"""Pages of one file: with the whole runtime inside, or linked to a hosted copy of the site."""

import base64
from collections.abc import Mapping

from app.catalogue import Board
from inarow.prepare.steps import Prepared
from inarow.site import licences
from inarow.site.assets import Assets, with_data
from inarow.site.templating import render
from stage.embedding import SEAM, Embedding


class SingleFiles:
    def __init__(self, prepared: Prepared, assets: Assets) -> None:
        self._assets = assets
        self._notices = licences.notices(prepared, "whole")
        self._linked_notices = licences.notices(prepared, "linked")
        font = base64.b64encode(assets.files[assets.font]).decode()
        self._style = assets.css(f"data:font/woff2;base64,{font}")

    def whole(
        self,
        board: Board,
        options: Mapping[str, str],
        looks: Mapping[str, str] = {},
        controls: bool = False,
    ) -> bytes:
        embedding = Embedding(board, options, looks, controls)
        data = self._assets.build_data([board])
        loops = {
            look: base64.b64encode(self._assets.recordings.loops(board)[look]).decode()
            for look in embedding.loops
        }
        return render(
            "single-whole.html",
            **self._parts(embedding.regions(loops)),
            script=with_data(self._assets.bundle("single"), data),
            packed=self._assets.runtime.inside(board),
            notices=self._notices,
        )

    def linked(
        self,
        board: Board,
        options: Mapping[str, str],
        site: str,
        looks: Mapping[str, str] = {},
        controls: bool = False,
    ) -> bytes:
        embedding = Embedding(board, options, looks, controls)
        return render(
            "single-linked.html",
            **self._parts(embedding.regions()),
            script=self._assets.bundle("linked"),
            notices=self._linked_notices,
            site=site,
        )

    def _parts(self, regions: list[str]) -> dict[str, object]:
        seamed = [f"{SEAM}{region}{SEAM}" for region in regions]
        return {"regions": seamed, "poster": "", "style": self._style}
