"""https://github.com/openvinotoolkit/openvino/issues/36218"""

import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

num, den, rem = (helper.make_tensor_value_info(name, TensorProto.INT64, ["n"]) for name in ("num", "den", "rem"))
graph = helper.make_graph([helper.make_node("Mod", ["num", "den"], ["rem"], fmod=0)], "remainder", [num, den], [rem])
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
onnx.checker.check_model(model)
blob = model.SerializeToString()

feeds = {"num": np.array([5, 987654321, 1357924680, 2000000011], np.int64), "den": np.full(4, 17, np.int64)}
want = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feeds)[0]
core = ov.Core()
got = core.compile_model(core.read_model(blob), "CPU")(feeds)[0]

print("onnxruntime:", want.tolist())
print("openvino:   ", got.tolist())
if not np.array_equal(want, got):
    print("reproduced")
    sys.exit(0)
sys.exit(1)
