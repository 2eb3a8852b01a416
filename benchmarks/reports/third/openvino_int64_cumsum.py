# https://github.com/openvinotoolkit/openvino/issues/35837, red on openvino 2026.5.1
# OpenVINO's CumSum of int64 values above 32 bits is wrong.
import numpy as np
import onnx
import onnxruntime
import openvino
from onnx.helper import make_graph, make_model, make_node, make_opsetid, make_tensor_value_info

INT64 = onnx.TensorProto.INT64

model = make_model(
    make_graph(
        [make_node("CumSum", ["terms", "along"], ["sums"])],
        "running_total",
        [make_tensor_value_info("terms", INT64, [5]), make_tensor_value_info("along", INT64, [])],
        [make_tensor_value_info("sums", INT64, [5])],
    ),
    opset_imports=[make_opsetid("", 18)],
)
model.ir_version = 9
onnx.checker.check_model(model)
raw = model.SerializeToString()

inputs = {
    "terms": np.array([1 << 33, 1 << 34, 1 << 35, 5, 7], dtype=np.int64),
    "along": np.array(0, dtype=np.int64),
}

core = openvino.Core()
request = core.compile_model(core.read_model(raw), "CPU").create_infer_request()
answers = {
    "onnxruntime": onnxruntime.InferenceSession(raw).run(None, inputs)[0],
    "openvino": request.infer(inputs)[0],
}

truth = np.cumsum(inputs["terms"])
for runtime, answer in answers.items():
    print(runtime, answer.tolist(), "PASS" if (answer == truth).all() else "FAIL")
