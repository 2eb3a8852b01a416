"""The parts of an exported script that measure a cost. It runs itself in two interpreters, one for each release."""

from collections.abc import Mapping
from typing import Any

from harness.backend_kit.literals import literal
from harness.case.tensors import Fill
from harness.models.kind import Kind
from harness.shrink.failing import FailingTarget

_OPENING = 'if sys.argv[1:] != ["once"]:  # Run the rest on both releases in turn, and exit with 1 if the cost rose.'
_PEAK = "resource.getrusage(resource.RUSAGE_SELF).ru_maxrss"


def frame(failing: FailingTarget, environ: Mapping[str, str]) -> list[str]:
    cost, kind = failing.case.cost, failing.failure.kind
    assert cost
    usage = f"give the path of a Python that has {cost.package}=={cost.than}"
    lines = [
        *([f"os.environ.update({literal(dict(environ))})"] if environ else []),
        "if len(sys.argv) != 2:",
        f"    sys.exit(print({literal(usage)}) or 125)",
        "with tempfile.TemporaryDirectory() as folder:",
        "    pythons = os.path.abspath(sys.argv[1]), sys.executable",
        '    commands = [[python, os.path.abspath(__file__), "once"] for python in pythons]',
        "    runs = [subprocess.run(each, cwd=folder, stdout=subprocess.PIPE) for each in commands * 7]",
        "if any(run.returncode for run in runs):",
        "    sys.exit(125)",
        "old, new = (min(float(run.stdout.split()[-1]) for run in runs[side::2]) for side in (0, 1))",
        f'print(f"{kind}: {{new / old:.2f}} times that of", {literal(f"{cost.package} {cost.than}")})',
        f"sys.exit(int(new / old > {cost.limits[kind]}))",
    ]
    return [_OPENING, *(f"    {line}" for line in lines)]


def inputs_line(inputs: dict[str, Any], kind: Kind) -> str:
    return f"inputs = {{{', '.join(f'{literal(name)}: {_spelled(value, kind)}' for name, value in inputs.items())}}}"


def _spelled(value: Any, kind: Kind) -> str:
    """A large input is generated, where the cost was seen to stay with that."""
    if not isinstance(value, Fill):
        return kind.spell(value)
    if value.range:
        draw = "uniform" if value.dtype.startswith("float") else "randint"
        made = f"np.random.{draw}({value.range[0]}, {value.range[1] + (draw == 'randint')}, {value.shape})"
    else:
        made = f"np.random.randn{value.shape}" if value.fill == "normal" else f"np.full({value.shape}, {value.fill})"
    text = f"{made}.astype(np.{value.dtype})"
    return f"torch.from_numpy({text})" if kind.is_code else text


def measuring(kind: str, build: list[str], call: list[str]) -> list[str]:
    """The last word that they print is the cost."""
    if kind == "size":
        return [*build, "print(model.ByteSize())"]
    if kind == "memory":
        return [f"before = {_PEAK}", *build, *call, *call, f"print(max({_PEAK} - before, 1))"]
    if kind == "load":
        return ["started = time.perf_counter()", *build, *call, "print(time.perf_counter() - started)"]
    function = ["def call(inputs=inputs):", *(f"    {line}" for line in call)]
    return [*build, *function, "print(min(timeit.repeat(call, number=1, repeat=20)))"]
