"""Looking for new bugs near the known ones."""
