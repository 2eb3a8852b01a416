"""The case format: types, loading, tensors and goldens."""
