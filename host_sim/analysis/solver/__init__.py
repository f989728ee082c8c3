"""Reststrom solved: the value of every position, and `lightboard advise`."""
