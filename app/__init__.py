"""Commands in, events and views out: everything between a page and the rules. No browser."""
