"""The pytest entry point: options only.

pytest imports this in every project of the environment. `harness` is imported only in one that has opted in, since
another may have a `harness` of its own.
"""

from __future__ import annotations

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("repro_roots", "folders whose YAML files are repro-harness cases", type="paths", default=[])
    add = parser.getgroup("repro", "repro-harness cases").addoption
    add("--repro-root", action="append", default=[], metavar="DIR", help="collect cases here too")
    add("--repro-corpus", action="store_true", help="collect the cases shipped with the package too")
    add("--repro-baseline", action="append", default=[], metavar="FILE", help="fail only on what is worse than in it")
    add("--repro-backend", action="append", default=[], metavar="BACKEND", help="only targets that use it")
    add("--repro-on", action="append", default=[], metavar="TARGET", help="in place of each case's own targets")
    add("--repro-with", action="append", default=[], metavar="PKG==V", help="use this release or .whl file")
    add("--repro-python", metavar="EXE", help="run the backends in this interpreter")
    add("--repro-device", choices=["cpu", "cuda"], help="where the backends run")
    add("--repro-jobs-per-gpu", type=int, default=2, metavar="N", help="most jobs at once on each GPU")
    add("--repro-memory", type=int, metavar="MB", help="a job's memory limit")
    add("--repro-max-download", type=int, metavar="MB", help="a limit for all that each process installs")
    add("--repro-require", action="append", default=[], metavar="BACKEND", help="fail unless it ran in full")
    add("--repro-repeat", type=int, metavar="N", help="run each target N times; differing outcomes are flaky")
    add("--repro-costs", action="store_true", help="also measure each case's `cost`")
    add("--repro-shard", metavar="I/N", help="only this part of the cases, counted from 1")
    add("--repro-no-code", action="store_true", help="refuse cases that hold Python or a .pt2")
    add("--repro-json", metavar="FILE", help="write a result file, which `repro report` renders")


def pytest_configure(config: pytest.Config) -> None:
    if config.getini("repro_roots") or config.getoption("repro_root") or config.getoption("repro_corpus"):
        from harness.plugin import Cases

        config.pluginmanager.register(Cases(config), "repro-cases")
    elif any(
        config.getoption(f"repro_{name}")
        for name in ("require", "json", "backend", "on", "with", "shard", "baseline", "repeat", "costs")
    ):
        raise pytest.UsageError("the --repro-* options need cases: set `repro_roots`, or pass --repro-root DIR")
