"""https://github.com/openvinotoolkit/openvino/issues/35891"""

import numpy as np
import onnx
import onnxruntime
import openvino

BIG = 7 << 45
TEXT = f"""
<ir_version: 9, opset_import: ["" : 18]>
fill (int64[1] size) => (int64[N] out) {{
    out = ConstantOfShape <value = int64[1] {{{BIG}}}> (size)
}}
"""


def main():
    model = onnx.parser.parse_model(TEXT)
    onnx.checker.check_model(model)
    blob = model.SerializeToString()
    inputs = {"size": np.array([4], dtype=np.int64)}

    reference = onnxruntime.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, inputs)[0]
    core = openvino.Core()
    result = core.compile_model(core.read_model(blob), "CPU")(inputs)[0]

    print("ONNX Runtime:", reference.tolist())
    print("OpenVINO:    ", result.tolist())
    assert result.tolist() == reference.tolist()


if __name__ == "__main__":
    main()
