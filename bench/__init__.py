"""Benchmarks. Each runs as `.venv/bin/python -m bench.NAME` and prints a table."""
