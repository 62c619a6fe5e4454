"""What survives a reload: settings, win records and games. docs/storage.md gives the format."""
