"""How much of TensorRT's networks the harness computes on the CPU, and whether it computes them right.

With no argument: each of ONNX's node tests that TensorRT's parser takes, whether or not an engine builds, against the
test's own outputs. The exit status is 1 if a difference has no explanation here.

With folders of cases: each TensorRT target in them whose engine builds.
"""

import re
import sys
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from harness.backends._tensorrt.computing import Computer
from harness.case import golden
from harness.case.discover import discover
from harness.case.types import Case
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.judge.networks import compare_network
from harness.suites.node_suite import node_cases
from harness.wire.values import as_values, bits_dtype, dtype_name

NARROWED = "the parser: float64 becomes float32"
EXPLAINED = {
    r"float64|tied_maxima": NARROWED,
    r"test_quantizelinear(_axis|_blocked_asymmetric)?$": "the parser: QuantizeLinear gives int8 for uint8",
    r"triu": "the parser: Trilu with no `upper` keeps the lower triangle",
    r"gridsample": "the parser: GridSample's modes `linear` and `cubic` become nearest",
    r"spacetodepth_crd": "the parser: SpaceToDepth ignores `mode`",
    r"negative_pad_wrap": "the parser: Pad wraps around what a negative pad has removed",
    r"mvn_epsilon$": "the parser: MeanVarianceNormalization ignores `epsilon`",
    r"globallppool": "the parser: GlobalLpPool takes no absolute value",
    r"hammingwindow": "the parser: HammingWindow keeps the coefficient 25/46 at opset 29",
    r"attention.*nonpad": "the parser: Attention ignores `nonpad_kv_seqlen`",
    r"attention.*window": "the parser: Attention ignores its window sizes",
    r"(gru|lstm|rnn)_batchwise": "the parser: RNN, GRU and LSTM ignore `layout`",
    r"pool_2d_ceil": "the parser: `ceil_mode` keeps a window that starts in the padding",
    r"nonmaxsuppression_two_classes": "the parser: boxes stay in the order of their scores, and not of their classes",
    r"logsoftmax_small.*float32.*expanded": "the test: float32 cannot meet its tolerance, and onnxruntime fails it too",
    r"attention_4d_causal_fp16_expanded": "the test: its own float16 rounding is beyond its tolerance in two elements",
}
UNEXPLAINED = "differs, UNEXPLAINED"


def through_the_parser(trt: Any, builder: Any, logger: Any, case: Case) -> str | None:
    """What came of it, or None if the parser does not take it."""
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser, computer = trt.OnnxParser(network, logger), Computer(trt)
    if not parser.parse(case.model.data):
        return None
    outputs = [network.get_output(index).name for index in range(network.num_outputs)]

    def run(given: list[Any]) -> dict[str, Any]:
        return dict(zip(outputs, computer.outputs(network, given), strict=True))

    for call in case.calls:
        given = [each.view(bits_dtype(dtype_name(each))) for each in map(np.asarray, call.inputs.values())]
        computed = computer.call(partial(run, given))
        narrowed = {name for name, value in (call.expect or {}).items() if np.asarray(value).dtype == np.float64}
        first, second = (
            {name: value.astype(np.float64) if name in narrowed else value for name, value in as_values(each).items()}
            for each in (computed.outputs, computed.otherwise)
        )
        mismatches, gap = compare_network(call, computed._replace(outputs=first, otherwise=second), case.tolerance)
        if mismatches or computed.rejection:
            found = (f"differs, by {why}" for name, why in EXPLAINED.items() if re.search(name, case.path.name))
            return next(found, UNEXPLAINED)
        if gap:
            state = "computed, and open" if len(computed.outputs) == len(outputs) else "not computed"
            return f"{state}: {without_names(gap)}"
    return f"differs, by {NARROWED}, though the values are right" if narrowed else "right"


def without_names(gap: str) -> str:
    return re.sub(r" '.*'", "", gap)


def node_tests() -> dict[str, list[str]]:
    import tensorrt_rtx as trt

    class Silent(trt.ILogger):  # type: ignore[misc]
        def log(self, *_: Any) -> None:
            pass

    logger, found = Silent(), defaultdict(list)
    builder = trt.Builder(logger)
    for case in node_cases():
        if state := through_the_parser(trt, builder, logger, case):
            found[state].append(case.path.name)
    return found


def corpus(folders: list[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    with Executor() as executor:
        for case in map(load_case, discover(map(Path, folders))):
            for target in (each for each in case.targets if "tensorrt" in each.names[-1]):
                trial = run_trial(executor, golden.ready(case), target)
                if trial.built:
                    found["compared" if trial.compared else f"not compared: {without_names(trial.gap)}"].append(case.id)
    return found


def main() -> int:
    found = corpus(sys.argv[1:]) if sys.argv[1:] else node_tests()
    totals: Counter[str] = Counter()
    for state, names in sorted(found.items()):
        print(f"{len(names):5} {state} ({', '.join(names if state == UNEXPLAINED else names[:1])})")
        totals[re.split(r":|, by", state)[0]] += len(names)
    print(", ".join(f"{count} {state}" for state, count in totals.most_common()), f"of {totals.total()}")
    return int(UNEXPLAINED in found)


if __name__ == "__main__":
    sys.exit(main())
