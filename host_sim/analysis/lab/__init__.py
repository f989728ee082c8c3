"""The lab: seeded tournaments of bots, and reports on what they show about the rules."""
