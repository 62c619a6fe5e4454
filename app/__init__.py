"""The table and everything around it: players, options, records, wording. No browser."""
