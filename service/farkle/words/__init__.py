"""Sentences for players to read."""
