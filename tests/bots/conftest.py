from textwrap import indent

import pytest


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Saves `choose` with this body, which starts on line 2, in the current folder."""
    monkeypatch.chdir(tmp_path)

    def save(body, name="bot.py", after=""):
        source = f"def choose(board):\n{indent(body, '    ')}\n{after}"
        (tmp_path / name).write_text(source, "utf-8")
        return name

    return save
