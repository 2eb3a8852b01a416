"""The fourth set, written by a model that had not seen the audit."""
