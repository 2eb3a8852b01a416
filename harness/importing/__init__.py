"""Making a case from a model file."""
