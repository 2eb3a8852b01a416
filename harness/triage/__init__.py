"""Prove, bisect, blame, reduce and export: all clients of "run this case there"."""
