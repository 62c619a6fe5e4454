"""Functions from a `LabPage` to controls."""
