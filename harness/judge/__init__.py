"""Comparison, symptoms and outcomes: pure functions."""
