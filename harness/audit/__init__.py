"""Whether a model is right on a release, and which known bugs touch it."""
