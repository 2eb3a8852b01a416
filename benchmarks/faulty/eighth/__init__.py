"""The eighth set. The audit has since been mended for some of its misses, so a fair figure needs a new set."""
