"""Where each exercise begins. Each is a bot as well."""
