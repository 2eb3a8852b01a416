"""The corpus as an index, and whether a failure is one of its bugs."""
