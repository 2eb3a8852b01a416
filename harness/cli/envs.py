"""repro envs"""

import datetime
import time
from argparse import ArgumentParser, Namespace

from harness.cli import numbers
from harness.environments import cache
from harness.errors import UsageError
from harness.files import cache_folder
from harness.judge import status
from harness.report import terminal
from harness.text import counted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--prune", action="store_true", help="remove those not in use, and interrupted installs")
    parser.add_argument(
        "--older-than", type=numbers.amount, metavar="DAYS", help="with --prune: only those unused for this long"
    )


def execute(arguments: Namespace) -> int:
    if arguments.older_than is not None and not arguments.prune:
        raise UsageError("--older-than goes with --prune")
    if arguments.prune:
        removed = cache.prune(time.time() - (arguments.older_than or 0) * 86400)
        terminal.say(
            f"removed {counted(len(removed), 'environment')}; their files stay in uv's cache until `uv cache clean`"
        )
    found = cache.installed()
    rows = [
        [" ".join(each.asked), each.python, datetime.date.fromtimestamp(each.last_used), _size(each)] for each in found
    ]
    if rows:
        terminal.say(terminal.table([["pinned", "python", "last used", "size"], *rows], left=3))
    terminal.say(
        f"{counted(len(found), 'environment')} in {cache_folder()}, {_size(*found)} with shared files counted once"
    )
    return status.OK


def _size(*found: cache.Environment) -> str:
    return f"{cache.size_of(*found) / 1e6:,.0f} MB"
