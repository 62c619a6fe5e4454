"""Puts the site together from the prepared runtime. Python only."""
