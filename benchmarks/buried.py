"""Bury corpus bugs in generated graphs of 200 nodes or more, and count those that `reduce` brings back no larger."""

import argparse
import random
from dataclasses import replace

import numpy as np
import onnx
from onnx import helper, numpy_helper

from harness.case import golden, proofs
from harness.case.discover import corpus_folder, discover
from harness.case.types import Call, Case
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.format.load import load_case
from harness.models.kinds import kind_of
from harness.models.onnx import protos
from harness.models.onnx.protos import value_info
from harness.models.onnx.scopes import refill, uses_of
from harness.shrink.failing import FailingTarget, find_failing
from harness.shrink.reducer import reduce

_FLOAT = onnx.TensorProto.FLOAT


def bury(case: Case, seed: int) -> Case:
    """A branching graph feeds the model's float inputs (adding zero), and takes its outputs in."""
    choose, proto = random.Random(seed), protos.proto_of(case.model)
    graph, inputs = proto.graph, dict(case.calls[case.example].inputs)
    nodes, edges = list(graph.node), ["trunk"]

    def add(op: str, *uses: str, **attributes: int) -> str:
        nodes.append(helper.make_node(op, uses, [f"buried{len(nodes)}"], **attributes))  # type: ignore[arg-type]
        return str(nodes[-1].output[0])

    def grow(count: int) -> None:
        for _ in range(count):
            mixed = add(choose.choice(["Add", "Sub", "Max"]), edges[-1], choose.choice(edges[-8:]))
            edges.append(add(choose.choice(["Tanh", "Sigmoid"]), mixed))

    grow(50)
    zero = add("Mul", add("ReduceMax", add("Abs", edges[-1]), keepdims=0), "buried_zero")  # not -0, which flips a -0
    for value in graph.input:
        if value.name in inputs and value.type.tensor_type.elem_type == _FLOAT:
            nodes.append(helper.make_node("Sub", [f"{value.name}_outer", zero], [value.name]))
            inputs[f"{value.name}_outer"] = inputs.pop(value.name)
            value.name += "_outer"
    grow(50)
    flat = [add("Reshape", add("Cast", value.name, to=_FLOAT), "buried_flat") for value in graph.output]
    refill(graph.output, [helper.make_tensor_value_info(add("Concat", edges[-1], *flat, axis=0), _FLOAT, [None])])
    inputs["trunk"] = np.linspace(-1, 1, 6, dtype=np.float32)
    graph.input.append(value_info("trunk", inputs["trunk"]))
    graph.initializer.append(numpy_helper.from_array(np.zeros((), np.float32), "buried_zero"))
    graph.initializer.append(numpy_helper.from_array(np.array([-1]), "buried_flat"))
    if proto.ir_version < 4:
        graph.input.extend(value_info(each.name, numpy_helper.to_array(each)) for each in graph.initializer[-2:])
    known, ordered = {value.name for value in graph.input} | {tensor.name for tensor in graph.initializer}, []
    while nodes:  # a random order in which they can run, so that the bug's nodes are not neighbours
        ordered.append(nodes.pop(choose.choice([i for i, node in enumerate(nodes) if known >= set(uses_of(node))])))
        known.update(ordered[-1].output)
    refill(graph.node, ordered)
    return replace(case, model=protos.onnx_model(proto), calls=(Call(inputs),), example=0, dims={}, axes={})


def buried_failing(executor: Executor, case: Case, red: str, seed: int) -> FailingTarget | None:
    """None where burying hides or changes the symptom, or no oracle runs the result."""
    bug, buried = case.bugs[0], bury(case, seed)
    for oracle in kind_of(buried.model).oracles:
        answer = oracles.ask(executor, buried, oracle)
        if answer.refusal is None:
            try:
                failing = find_failing(
                    executor, oracles.with_answer(buried, answer), [case.target(bug.target)], Pins.of(bug, red)
                )
            except HarnessError:
                return None
            return failing if failing.bug == bug else None
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    locations = discover([corpus_folder()])
    random.Random(arguments.seed).shuffle(locations)
    tried = small = hidden = 0
    with Executor() as executor:
        for case in map(load_case, locations):
            if (
                case.model.kind != "onnx"
                or not case.bugs
                or case.timeout
                or case.calls[0].raises
                or tried == arguments.count
            ):
                continue
            proof = proofs.current(golden.with_golden(case))[0]
            failing = proof and buried_failing(executor, golden.ready(case), proof["red"], arguments.seed)
            if not failing:
                hidden += 1
                continue
            tried, original = tried + 1, len(protos.proto_of(case.model).graph.node)
            try:
                best = reduce(failing, progress=lambda _: None)
            except HarnessError as error:
                print(f"{case.id}: not reduced: {str(error).splitlines()[0]}")
                continue
            small += best.nodes_after <= original
            print(f"{case.id}: {original} -> {best.nodes_before} -> {best.nodes_after} nodes in {best.trials} trials")
    print(f"{small} of {tried} came back no larger; {hidden} more did not show their symptom once buried")


if __name__ == "__main__":
    main()
