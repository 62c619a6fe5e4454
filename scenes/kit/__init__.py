"""What the boards share: painter, motion, palette, marks and the scene base classes."""
