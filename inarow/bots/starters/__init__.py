"""Where each exercise begins. Each can be played as it is."""
