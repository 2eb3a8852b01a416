"""https://github.com/microsoft/onnxruntime/issues/25234"""

import numpy as np
import onnxruntime
from onnx import TensorProto, helper
from onnx.reference import ReferenceEvaluator


def main():
    graph = helper.make_graph(
        [helper.make_node("MaxPool", ["x"], ["y"], kernel_shape=[2, 2], strides=[2, 2])],
        "narrow_pool",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 32, 14, 1])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, ["n", "c", "h", "w"])],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
    feeds = {"x": np.random.rand(1, 32, 14, 1).astype(np.float32)}

    print("reference:", ReferenceEvaluator(model).run(None, feeds)[0].shape)
    session = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    print("onnxruntime:", session.run(None, feeds)[0].shape)


if __name__ == "__main__":
    main()
