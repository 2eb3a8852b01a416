"""Install the harness here, with the lowest release that pyproject.toml allows of each dependency.

python scripts/install_floors.py PIP_ARGUMENTS...
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path


def floors() -> list[str]:
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
    found = {text: re.match(r"([\w-]+)>=([\d.]+)", text) for text in project["dependencies"]}
    if lacking := [text for text, floor in found.items() if not floor]:
        sys.exit(f"pyproject.toml gives no lowest release for {', '.join(lacking)}")
    return [f"{floor[1]}=={floor[2]}" for floor in found.values() if floor]


if __name__ == "__main__":
    sys.exit(subprocess.run([sys.executable, "-m", "pip", "install", *floors(), *sys.argv[1:]]).returncode)
