"""What maintainers do with the Reststrom solver: build the bot's tables, and judge its play."""
