"""Gomoku's network learns to guess what a tree search with that same network will conclude."""
