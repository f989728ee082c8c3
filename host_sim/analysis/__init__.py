"""Studying games: reading records, refereeing them, the solver and the lab."""
