import subprocess
import sys

PROGRAM = """
import mmap, os, psutil
from harness.worker import huge_pages

size = 64 << 20
dense, sparse = os.urandom(size), mmap.mmap(-1, 16 * size, flags=mmap.MAP_PRIVATE)
for offset in range(0, len(sparse), 2 << 20):
    sparse[offset] = 1
before = hash(dense[1:]), psutil.Process().memory_info().rss
huge_pages.collapse()
assert hash(dense[1:]) == before[0]
assert psutil.Process().memory_info().rss < before[1] + size // 2
"""


def test_collapsing_keeps_the_content_and_leaves_a_sparse_reservation_alone():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
