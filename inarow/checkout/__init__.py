"""What only a checkout does: set itself up, run its checks, and become a wheel."""
