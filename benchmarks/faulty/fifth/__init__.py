"""The fifth set. The audit has since been mended for its misses, so a fair figure needs a new set."""
