"""The corpus as one page to search. Everything is read from the cases and their fixtures, and nothing is run."""
