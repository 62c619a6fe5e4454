"""The lab: someone's bots, and the ways to try one. No bot's code runs here."""
