"""One rules interface, and the games that implement it."""
