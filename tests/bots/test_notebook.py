"""The example notebook, in a real kernel."""

import re

import nbformat
from nbclient import NotebookClient

from inarow.paths import SOURCES


def test_it_runs_and_shows_boards_bars_and_scores(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(SOURCES))
    # Or a kernel that the person has installed as "python3" would be taken.
    for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    notebook = nbformat.read(SOURCES / "examples/first_bot.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]

    def shown(form):
        return [one.data[form] for one in outputs if form in one.get("data", ())]

    assert len(shown("image/svg+xml")) == 2
    bars = re.findall(r'<progress value="(\d+)" max="\1">', "".join(shown("text/html")))
    assert bars == ["20", "2", "50", "10"]
    chance, centre, minimax, file = (text for text in shown("text/plain") if " against " in text)
    assert chance.startswith("any_move against best: 0 won")
    assert "2 forfeits: centre made an illegal move, b2: it is taken (line 2)." in centre
    assert re.match(r"minimax against any_move: \d+ won, \d+ drawn, 0 lost", minimax)
    assert file.startswith("my_bot.py against any_move")
    assert "forfeit" not in chance + minimax + file
