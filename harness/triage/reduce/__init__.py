"""Shrinking a failing model while its symptom stays."""
