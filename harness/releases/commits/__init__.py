"""Bisecting a bug over a git repository's commits."""
