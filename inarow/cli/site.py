"""`build` and `serve`: the whole site, in a folder or at an address on this machine."""

import argparse
from contextlib import nullcontext
from pathlib import Path

from game import values
from inarow.cli.export import site_address
from inarow.console import report
from inarow.paths import INSTALLED, SOURCES
from inarow.scratch import scratch_folder
from inarow.site.build import site_files
from inarow.site.output import write_site
from inarow.site.server import HOST, open_server

DEFAULT_OUT = Path("dist") if INSTALLED else SOURCES / "dist"


def add_build_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR")
    command.add_argument("--base-url", metavar="URL", help="for the 404 page and link previews")
    command.set_defaults(run=build)


def add_serve_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("--port", default="8000", metavar="N", help="0 picks a free one")
    command.set_defaults(run=serve)


def build(arguments: argparse.Namespace) -> None:
    base_url = arguments.base_url and site_address("--base-url", arguments.base_url)
    write_site(site_files(base_url), arguments.out)
    report(f"The site is in {arguments.out}")


def serve(arguments: argparse.Namespace) -> None:
    port = values.whole_number("--port", arguments.port, 0, 65535)
    # Installed, serving leaves nothing behind in the folder that it was run from.
    place = scratch_folder() if INSTALLED else nullcontext(DEFAULT_OUT)
    with place as folder, open_server(folder, port) as server:
        write_site(site_files("/"), folder)
        print(f"http://{HOST}:{server.server_port}/", flush=True)
        report("Serving In a Row at that address. Ctrl+C stops it.")
        server.serve_forever()
