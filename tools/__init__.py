"""What writes the generated files, and what tests and benchmarks share."""
