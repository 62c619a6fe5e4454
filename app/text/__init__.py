"""Phrases about a game, and turning them into text. The messages are in `app.languages`."""
