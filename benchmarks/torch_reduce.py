"""Bury Inductor's bugs in a network of over 100 operators, and reduce each beside PyTorch's own minifier.

The bugs are the first 15, by id, of the corpus's open bugs of `inductor` that use Inductor itself as the compiler.
Times are CPU seconds of all processes, from the first compile of the whole model on. For each bug, each side starts
with a cache that holds only a compile of `x + x`.
"""

import argparse
import contextlib
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import psutil

from harness.case import golden
from harness.case.discover import corpus_folder, discover
from harness.case.types import ANSWER_KINDS, Call, Case
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.models import sources
from harness.models.kinds import KINDS
from harness.shrink.failing import find_failing
from harness.shrink.reducer import reduce

TORCH = KINDS["torch"]
_BUGS, _SMALL = 15, 5
_NETWORK = """
import torch

class Block(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = torch.nn.Parameter(torch.rand(16))
        self.gate, self.up, self.down = torch.nn.Linear(16, 32), torch.nn.Linear(16, 32), torch.nn.Linear(32, 16)

    def forward(self, h):
        normed = h * (h.pow(2).mean(-1, keepdim=True) + 1e-6).rsqrt() * self.scale
        return h + self.down(torch.nn.functional.silu(self.gate(normed)) * self.up(normed))

class Model({base}):
    def __init__(self):
        super().__init__()
        self.register_buffer("tokens", torch.randn(8, 16))
        self.register_buffer("state", torch.zeros(8, 16))
        self.before = torch.nn.Sequential(*[Block() for _ in range(5)]).requires_grad_(False)
        self.after = torch.nn.Sequential(*[Block() for _ in range(4)]).requires_grad_(False)

    def forward(self, {parameters}):
        h = self.before(self.tokens)
"""
_THROUGH = """\
        {first} = {first} + (h.amax() > 1e30)
        y = {guilty}({parameters})
        h = self.after(h + y.float().mean().tanh())
        return y + (h.amax() > 1e30)
"""
_BESIDE = """\
        y = {guilty}({parameters})
        self.state.copy_(self.after(h + y.detach().float().mean().tanh()))
        return y
"""


def chosen() -> list[Case]:
    def is_inductors(case: Case) -> bool:
        steps = (case.target(bug.target).steps[0] for bug in case.bugs[:1] if not bug.fixed)
        return any(step.name == "inductor" and "backend" not in step.options for step in steps)

    return sorted(filter(is_inductors, map(load_case, discover([corpus_folder()]))), key=lambda case: case.id)[:_BUGS]


def buried(case: Case) -> Case:
    """The network adds a zero to the bug's input and to its output, so the case's golden and symptom still hold.

    That would hide a bug of aliasing or state. There the network reads the bug's output, and writes to a buffer.
    """
    text = case.model.text or ""
    names = sources.parameters(text, "forward") or list(case.calls[0].inputs)
    is_class = "class Model" in text
    has_state = case.calls[0].inputs_after or ("def drive" in text and not TORCH.takes_gradients(case.model))
    network = (_NETWORK + (_BESIDE if has_state else _THROUGH)).format(
        base="Guilty" if is_class else "torch.nn.Module",
        guilty="super().forward" if is_class else "guilty",
        parameters=", ".join(names),
        first=names[0],
    )
    text = re.sub(r"(?m)^def forward\b", "def guilty", text).replace("class Model", "class Guilty")
    return replace(case, model=replace(TORCH.from_text(text + network), settings=case.model.settings))


def trivial(case: Case) -> Case:
    inputs = {"x": next(iter(case.calls[0].inputs.values()))}
    return replace(case, model=TORCH.from_text(TORCH.control), calls=(Call(inputs, {}),))


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def ours(case: Case, folder: Path, warms: bool = False) -> dict[str, Any]:
    os.environ["XDG_CACHE_HOME"] = str(folder)
    target = case.target(case.bugs[0].target)
    with Executor() as executor:
        if warms:
            return {"failure": run_trial(executor, case, target).summary}
        try:
            failing = find_failing(executor, case, [target])
            if failing.bug != case.bugs[0]:
                return {"failure": f"once buried, it fails in another way: {failing.failure.message}"}
            best = reduce(failing, progress=lambda _: None)
        except HarnessError as error:
            return {"failure": str(error)}
    return {"before": best.nodes_before, "after": best.nodes_after, "trials": best.trials, "left": best.case.model.text}


def minifier(case: Case, folder: Path, warms: bool = False, most: float = float("inf")) -> dict[str, Any]:
    """As its documentation says, after AOTAutograd. `--no-isolate` spares it a new interpreter for each trial."""
    is_answer = case.bugs[0].symptoms[0].kind in (*ANSWER_KINDS, "no-error")
    options = {"fullgraph": True, **case.target(case.bugs[0].target).steps[0].options}
    options.pop("max_graphs", None)
    model, is_driven = TORCH.script_model(case, False), "def drive" in (case.model.text or "")
    lines = [*model.imports, *model.lines, f"model = torch.compile(model, **{options})"]
    lines.append(f"torch.set_grad_enabled({is_driven})")
    lines += [f"{'drive(model, ' if is_driven else 'model('}**{TORCH.spell(call.inputs)})" for call in case.calls]
    (folder / "whole.py").write_text("\n".join(lines))
    environ = os.environ | {
        "TMPDIR": str(folder.parent),  # for its precompiled headers, which every bug shares
        "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
        "TORCHINDUCTOR_COMPILE_THREADS": "1",
        "OMP_NUM_THREADS": "1",
    }
    dumping = {"TORCHDYNAMO_REPRO_AFTER": "aot", "TORCHDYNAMO_REPRO_LEVEL": "4" if is_answer else "2"}
    deadline = cpu_seconds() + most
    run(["whole.py"], folder, environ | ({} if warms else dumping), deadline)
    if not (launcher := next(folder.rglob("minifier_launcher.py"), None)):
        return {"failure": "it sees no failure to minify"}
    words = [str(launcher), "minify", "--no-isolate", *["--strict-accuracy"] * is_answer]
    if not run(words, folder, environ, deadline):
        return {"failure": "it was stopped"}
    if not (written := next(folder.rglob("repro.py"), None)):
        return {"failure": (folder / "log").read_text().strip().splitlines()[-1]}
    return {"after": len(re.findall(r"(?m)^ +\w+ = torch\.ops\.", written.read_text()))}


def run(words: list[str], folder: Path, environ: dict[str, str], deadline: float) -> bool:
    """False if it was stopped at the deadline, which is in CPU seconds."""
    with (folder / "log").open("w") as log:
        process = psutil.Popen([sys.executable, *words], cwd=folder, env=environ, stdout=log, stderr=subprocess.STDOUT)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            if cpu_seconds() + sum(process.cpu_times()[:4]) > deadline:
                for each in [*process.children(recursive=True), process]:
                    each.kill()
                process.wait()
                return False
        time.sleep(0.5)
    return True


def measured(side: Any, case: Case, warmed: Path, **more: Any) -> dict[str, Any]:
    if not warmed.exists():
        warmed.mkdir()
        side(trivial(golden.ready(chosen()[0])), warmed, warms=True)
    folder = Path(shutil.copytree(warmed, warmed.with_name("trial")))
    started = cpu_seconds()
    found = side(case, folder, **more) | {"seconds": round(cpu_seconds() - started)}
    shutil.rmtree(folder)
    return dict(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the bugs whose ids hold one of these")
    parser.add_argument("--sides", nargs="+", choices=["repro", "minifier"], default=["repro", "minifier"])
    parser.add_argument("--stop-minifier", type=float, default=1800, metavar="SECONDS", help="of CPU time, for a bug")
    arguments = parser.parse_args()
    cases = [case for case in chosen() if not arguments.names or any(name in case.id for name in arguments.names)]
    rows = []
    with tempfile.TemporaryDirectory(prefix="repro-") as folder:
        for case in (buried(golden.ready(case)) for case in cases):
            row = {}
            if "repro" in arguments.sides:
                row["repro"] = measured(ours, case, Path(folder, "ours"))
            if "minifier" in arguments.sides:
                row["minifier"] = measured(minifier, case, Path(folder, "theirs"), most=arguments.stop_minifier)
            print(case.id, json.dumps(row), flush=True)
            rows.append(row)
    for side in arguments.sides:
        small = sum(row[side].get("after", _SMALL + 1) <= _SMALL for row in rows)
        print(f"{side}: {small} of {len(rows)} came down to {_SMALL} operators or fewer")
    if both := [row for row in rows if len(row) == 2 and all("after" in each for each in row.values())]:
        own, theirs = (sum(row[side]["seconds"] for row in both) for side in ("repro", "minifier"))
        print(f"on the {len(both)} that both finished, repro took {own / theirs:.2f} times the minifier's time")


if __name__ == "__main__":
    main()
