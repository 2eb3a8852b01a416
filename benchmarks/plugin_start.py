"""What the installed plugin adds to pytest's start in a project that has not opted in.

Runs with and without it alternate, so that both meet the same load. Processor time is the steadier figure.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LIMIT_MS = 50


def measure(folder: str, flags: list[str]) -> tuple[float, float]:
    """Wall and processor milliseconds."""

    def clocks() -> tuple[float, float]:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), used.ru_utime + used.ru_stime

    before = clocks()
    subprocess.run([sys.executable, "-m", "pytest", "-q", *flags], cwd=folder, check=True, capture_output=True)
    after = clocks()
    return 1000 * (after[0] - before[0]), 1000 * (after[1] - before[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=30)
    count = parser.parse_args().pairs
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_nothing.py").write_text("def test_nothing(): pass\n")
        measure(folder, ["--repro-no-code"])  # warms the caches, and fails if the plugin is not installed
        pairs = [(measure(folder, ["-p", "no:pytest_repro"]), measure(folder, [])) for _ in range(count)]
    for index, name in enumerate(("wall", "processor")):
        without = statistics.median(off[index] for off, _ in pairs)
        added = statistics.median(on[index] - off[index] for off, on in pairs)
        print(f"{name} time: {without:.0f} ms without the plugin, {added:+.1f} ms with it (median of {count} pairs)")
    return int(added > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
