"""Bots for the browser tests to open as links."""

from app.lab.links import link_options
from app.lab.programs import Program
from app.options import fragment


def link_to(source):
    return "lab.html" + fragment(link_options(Program("gift", source)))


def calling_out(host):
    """The start of a `choose` that reaches for the test's own server: fetch, XHR and WebSocket."""
    return f"""import socket
import pyodide_js

def by_fetch():
    pyodide_js.loadPackage("{host.url}secret-1-py3-none-any.whl")

def by_request():
    pyodide_js.FS.createLazyFile("/tmp", "lazy", "{host.url}secret", True, False)
    pyodide_js.FS.readFile("/tmp/lazy")

def by_socket():
    socket.socket().connect(("127.0.0.1", {host.server_port}))

def choose(board):
    for count, way in enumerate((by_fetch, by_request, by_socket), 1):
        try:
            way()
        except Exception:
            print(way.__name__, "was refused")
    print("tried", count, "ways")
"""
