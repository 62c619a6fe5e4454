"""Bots to read, play and change. Each file stands alone."""
