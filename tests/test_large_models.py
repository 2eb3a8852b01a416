"""Models whose weights and edges the host must not hold."""

import gc
import tracemalloc

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from harness.case import golden
from harness.case.discover import locate
from harness.environments.pins import Pins
from harness.errors import UsageError
from harness.execute import oracles
from harness.format.load import load_case
from harness.models.onnx import UNOPTIMIZED, protos, weights
from harness.shrink.failing import find_failing
from harness.shrink.reducer import reduce

HEAD = '<ir_version: 9, opset_import: ["" : 18, "local" : 1]>\n'
EVERYWHERE = """g (bool c) => (float[2000] y) {
    y = If (c) <then_branch = t () => (float[2000] a) { a = local.F () }, else_branch = e () => (float[2000] b) {}> }
    <domain: "local", opset_import: ["" : 18]> F () => (k) { k = Constant <value = float {0}> () }"""


def with_weights_everywhere():
    proto, values = onnx.parser.parse_model(HEAD + EVERYWHERE), np.arange(2000, dtype=np.float32)
    proto.functions[0].node[0].attribute[0].t.CopyFrom(numpy_helper.from_array(values))
    proto.graph.node[0].attribute[1].g.initializer.append(numpy_helper.from_array(values + 1, "b"))
    proto.graph.initializer.append(helper.make_tensor("listed", onnx.TensorProto.FLOAT, [2000], values + 2))
    proto.graph.initializer.append(helper.make_tensor("varints", onnx.TensorProto.INT64, [3000], range(3000)))
    proto.graph.initializer.append(helper.make_tensor("half", onnx.TensorProto.BFLOAT16, [4000], [1.5] * 4000))
    return proto


@pytest.mark.parametrize("is_external", [False, True])
def test_an_outline_leaves_out_every_weight_and_gives_each_back(tmp_path, is_external):
    proto, path = with_weights_everywhere(), tmp_path / "a model.onnx"
    onnx.save(with_weights_everywhere(), path, save_as_external_data=is_external, convert_attribute=True)
    outline = protos.outline_of(protos.onnx_from_file(path))
    assert outline.ByteSize() < weights.LARGE
    for ours, theirs in zip(protos.tensors_in(outline), protos.tensors_in(proto), strict=True):
        assert np.array_equal(weights.array_of(ours), numpy_helper.to_array(theirs))
    assert protos.proto_of(protos.onnx_model(outline)) == proto


def test_a_file_that_is_cut_short_is_refused(project):
    path = project.write("m.onnx", with_weights_everywhere().SerializeToString()[:-5000])
    with pytest.raises(UsageError, match=r"m\.onnx cannot be read as an ONNX model: it is cut short"):
        protos.onnx_from_file(path)


def test_a_part_too_large_for_protobuf_gets_external_data_for_as_long_as_it_is_used(project, monkeypatch):
    monkeypatch.setattr(weights, "PROTOBUF_LIMIT", 20_000)
    proto = with_weights_everywhere()
    model = protos.onnx_model(protos.read_outline(project.write("m.onnx", proto.SerializeToString())))
    assert [file.name for file in model.weight_files] == ["model.data"]
    for ours, theirs in zip(protos.tensors_in(onnx.load(model.path)), protos.tensors_in(proto), strict=True):
        assert np.array_equal(numpy_helper.to_array(ours), numpy_helper.to_array(theirs))
    folder = model.path.parent
    del model
    gc.collect()
    assert not folder.exists()


@pytest.mark.slow
def test_reduction_holds_neither_the_weights_nor_the_edges(project, executor):
    """Each is 32 MB. tracemalloc sees every serialized model and every reply that is read into memory."""
    body = " ".join(f"x{n + 1} = Add (x{n}, w{n})" for n in range(64))
    proto = onnx.parser.parse_model(f"""{HEAD} g (float x0) => (float[1,1,131072] y) <int64[6] k = {{0,0,1,0,0,1}}> {{
        {body} p = Pad (x64, k) y = AveragePool <kernel_shape = [3]> (p) }}""")
    proto.graph.initializer.extend(numpy_helper.from_array(np.ones((1, 1, 2**17), "f"), f"w{n}") for n in range(64))
    project.write("m.onnx", proto.SerializeToString())
    text = "title: t\nmodel: {file: m.onnx}\ninputs: {x0: 1}\nbackends: onnxruntime\n"
    tracemalloc.start()
    try:
        case = golden.with_tensors(load_case(locate(project.write("m.yaml", text))))
        case = oracles.with_answer(case, oracles.ask(executor, case, UNOPTIMIZED))
        failing = find_failing(executor, case, list(case.targets), Pins(("onnxruntime==1.20.1",)))
        best = reduce(failing, oracle=UNOPTIMIZED, progress=lambda _: None)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert best.nodes_after <= 3 and peak < 2**25
