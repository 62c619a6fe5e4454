"""What only a checkout does: set itself up, and run its checks."""
