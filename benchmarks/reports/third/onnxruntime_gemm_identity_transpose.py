# https://github.com/microsoft/onnxruntime/issues/32418, red on onnxruntime 1.28.0
# An identity Transpose of Gemm's weight is folded into transB, and the optimized model fails.
import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper

SHAPES = {"x": [3, 4], "weight": [4, 5], "bias": [5]}
LEVELS = ["ORT_DISABLE_ALL", "ORT_ENABLE_BASIC", "ORT_ENABLE_EXTENDED", "ORT_ENABLE_ALL"]


def make_model():
    graph = helper.make_graph(
        [
            helper.make_node("Transpose", ["weight"], ["same_weight"], perm=[0, 1]),
            helper.make_node("Gemm", ["x", "same_weight", "bias"], ["y"]),
        ],
        "dense",
        [helper.make_tensor_value_info(n, TensorProto.FLOAT, s) for n, s in SHAPES.items()],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [3, 5])],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model, full_check=True)
    return model.SerializeToString()


def attempt(model, feed, level, disabled=()):
    options = ort.SessionOptions()
    options.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
    options.log_severity_level = 4
    try:
        session = ort.InferenceSession(
            model, options, providers=["CPUExecutionProvider"], disabled_optimizers=list(disabled)
        )
        session.run(None, feed)
    except Exception as error:
        return str(error)
    return "ok"


if __name__ == "__main__":
    rng = np.random.default_rng(7)
    feed = {name: rng.standard_normal(shape, dtype=np.float32) for name, shape in SHAPES.items()}
    model = make_model()
    for level in LEVELS:
        print(f"{level}: {attempt(model, feed, level)}")
    print("without the fusion:", attempt(model, feed, LEVELS[1], ["GemmTransposeFusion"]))
