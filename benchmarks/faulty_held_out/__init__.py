"""Networks like those of faulty_tuning, for other bugs. They are for measuring: tune nothing on them."""

import sys
from pathlib import Path

# The benchmarks import each other by their bare names, which is also how mypy knows them.
sys.path.append(str(Path(__file__).parents[1]))
