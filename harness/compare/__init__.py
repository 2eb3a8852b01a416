"""What changes for a model between two releases, two backends, or two forms of it."""
