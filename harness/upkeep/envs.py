"""repro envs"""

import datetime
import time

from harness.console import Console
from harness.environments import cache
from harness.errors import UsageError
from harness.files import cache_folder
from harness.report.terminal import table
from harness.results import Report
from harness.text import counted


def envs(console: Console, prune: bool, older_than: float | None) -> Report:
    if older_than is not None and not prune:
        raise UsageError("--older-than goes with --prune")
    if prune:
        removed = cache.prune(time.time() - (older_than or 0) * 86400)
        console.say(
            f"removed {counted(len(removed), 'environment')}; their files stay in uv's cache until `uv cache clean`"
        )
    rows, shared = [], dict[int, int]()
    for each in cache.installed():
        shared |= (own := cache.file_sizes(each))
        rows.append([" ".join(each.asked), each.python, datetime.date.fromtimestamp(each.last_used), _size(own)])
    if rows:
        console.say(table([["pinned", "python", "last used", "size"], *rows], left=3))
    total = f"{_size(shared)} with shared files counted once"
    console.say(f"{counted(len(rows), 'environment')} in {cache_folder()}, {total}")
    return Report()


def _size(files: dict[int, int]) -> str:
    return f"{sum(files.values()) / 1e6:,.0f} MB"
