import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

LEVELS = ["ORT_DISABLE_ALL", "ORT_ENABLE_BASIC", "ORT_ENABLE_EXTENDED", "ORT_ENABLE_ALL"]
SUSPECTS = ["GemmTransposeFusion", "TransposeOptimizer", "GemmActivationFusion", "Level1_RuleBasedTransformer"]


def build(rng):
    graph = helper.make_graph(
        [
            helper.make_node("Transpose", ["x"], ["same"], perm=[0, 1]),
            helper.make_node("Gemm", ["same", "weight", "bias"], ["y"]),
        ],
        "identity_transpose",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [3, 4])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [3, 5])],
        [
            numpy_helper.from_array(rng.standard_normal((4, 5), dtype=np.float32), "weight"),
            numpy_helper.from_array(rng.standard_normal(5, dtype=np.float32), "bias"),
        ],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)
    onnx.checker.check_model(model, full_check=True)
    return model.SerializeToString()


def attempt(blob, x, level, disabled=None):
    options = ort.SessionOptions()
    options.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
    try:
        runner = ort.InferenceSession(blob, options, providers=["CPUExecutionProvider"], disabled_optimizers=disabled)
        runner.run(None, {"x": x})
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return "ok"


def main():
    rng = np.random.default_rng(0)
    blob = build(rng)
    x = rng.standard_normal((3, 4), dtype=np.float32)

    print("onnxruntime", ort.__version__)
    for level in LEVELS:
        print(f"{level}: {attempt(blob, x, level)}")
    for name in SUSPECTS:
        print(f"without {name}: {attempt(blob, x, 'ORT_ENABLE_BASIC', [name])}")


if __name__ == "__main__":
    main()
