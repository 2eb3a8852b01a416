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
    found = cache.installed()
    rows = [
        [" ".join(each.asked), each.python, datetime.date.fromtimestamp(each.last_used), _size(each)] for each in found
    ]
    if rows:
        console.say(table([["pinned", "python", "last used", "size"], *rows], left=3))
    console.say(
        f"{counted(len(found), 'environment')} in {cache_folder()}, {_size(*found)} with shared files counted once"
    )
    return Report()


def _size(*found: cache.Environment) -> str:
    return f"{cache.size_of(*found) / 1e6:,.0f} MB"
