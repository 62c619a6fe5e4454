"""What the boards that step through a search have in common."""
