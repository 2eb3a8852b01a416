"""Which nodes a session left to the CPU, by its verbose log.

A GPU provider hands back some nodes that it could run, since they only compute with the result of a Shape. Every
dynamic export has those. A node that the provider has no kernel for is a real fallback.
"""

from __future__ import annotations

import re
from collections import Counter

_HANDED_BACK = re.compile(r"Force fallback to CPU execution for node: (.*) because the CPU execution path")
_NO_KERNEL = re.compile(
    r"(?:kernel not found in registries|Fallback to CPU execution provider) for Op type: (\w+) node name: ([^\n\x1b]*)"
)
_ON_CPU = re.compile(r"Node\(s\) placed on \[CPUExecutionProvider\]\. Number of nodes: (\d+).*\n")
_NODE = re.compile(r"\]   (\w+) \((.*)\)")


def fallen_back(log: str) -> list[str] | None:
    """The ops that are on the CPU for want of a kernel. None if the log shows no split between it and a provider."""
    if not (found := _ON_CPU.search(log)):
        return None
    nodes = _NODE.findall(log, found.end())[: int(found[1])]
    if len(nodes) < int(found[1]):
        return None
    handed_back, no_kernel = Counter(_HANDED_BACK.findall(log)), set(_NO_KERNEL.findall(log))
    ops = []
    for op, name in sorted(nodes, key=no_kernel.__contains__):  # counted, since nodes need not have names
        handed_back[name] -= 1
        if handed_back[name] < 0 or (op, name) in no_kernel:
            ops.append(op)
    return sorted(set(ops))
