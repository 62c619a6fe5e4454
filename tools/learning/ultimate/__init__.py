"""Ultimate's network learns to guess what alpha-beta with that same network will conclude."""
