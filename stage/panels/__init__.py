"""The controls beside the stage: what they look like, and what each of them does."""
