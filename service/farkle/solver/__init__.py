"""Odds, the values of a turn, win tables and advice.

Every score is a multiple of 50, so arrays here are indexed in *steps* of 50 points.
"""
