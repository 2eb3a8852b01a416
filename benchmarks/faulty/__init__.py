"""Ordinary networks that each hold one known bug, written from the bug's title and upstream report alone."""
