# https://github.com/microsoft/onnxruntime/issues/32414, red on onnxruntime 1.32.0
# Basic optimization breaks the graph when a Dropout is multiplied by the quotient 1 / 1.
import numpy as np
import onnx
import onnxruntime as rt

MODEL = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 17]>
scaled (float[2, 3] x) => (float[2, 3] y) <float top = {1.0}, float bottom = {1.0}> {
    kept = Dropout (x)
    ratio = Div (top, bottom)
    y = Mul (kept, ratio)
}
""")
X = np.arange(6, dtype=np.float32).reshape(2, 3)
Level = rt.GraphOptimizationLevel


def status(level, disabled=None):
    so = rt.SessionOptions()
    so.graph_optimization_level = level
    so.log_severity_level = 4
    try:
        sess = rt.InferenceSession(
            MODEL.SerializeToString(),
            so,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=disabled,
        )
        (y,) = sess.run(None, {"x": X})
    except Exception as exc:
        return str(exc)
    return "ok" if np.array_equal(y, X) else "wrong values"


if __name__ == "__main__":
    onnx.checker.check_model(MODEL, full_check=True)
    print("onnxruntime", rt.__version__)
    for level in (Level.ORT_DISABLE_ALL, Level.ORT_ENABLE_BASIC, Level.ORT_ENABLE_ALL):
        print(f"{level.name}: {status(level)}")
    for rule in ("EliminateDropout", "DivMulFusion", "ConstantFolding"):
        print(f"basic without {rule}: {status(Level.ORT_ENABLE_BASIC, [rule])}")
