"""Making variants of a case. Nothing here runs a model."""
