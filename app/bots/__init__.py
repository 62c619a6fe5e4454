"""What is asked of someone's bot, and how its answers are judged. No bot's code runs here."""
