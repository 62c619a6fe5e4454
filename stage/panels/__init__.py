"""The controls beside the stage. Each panel is a pure function of a `Page`."""
