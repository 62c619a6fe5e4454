"""Puts a table in a page. Only `stage.browser` touches `js` or `pyodide`."""
