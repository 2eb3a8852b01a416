"""Turning a torch model that a script holds, and the script's calls of it, back into source."""
