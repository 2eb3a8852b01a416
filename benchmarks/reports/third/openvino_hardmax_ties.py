# https://github.com/openvinotoolkit/openvino/issues/33398, red on openvino 2026.5.1
# OpenVINO's Hardmax does not mark the first of several equal maxima.
import numpy as np
import onnxruntime
import openvino as ov
from onnx import TensorProto, helper
from onnx.reference import ReferenceEvaluator


def build():
    def tensor(name):
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, [3, 20])

    nodes = [
        helper.make_node("Neg", ["counts"], ["negated"]),
        helper.make_node("Hardmax", ["negated"], ["marks"]),
    ]
    graph = helper.make_graph(nodes, "ties", [tensor("counts")], [tensor("negated"), tensor("marks")])
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=8)


def main():
    model = build()
    feed = {"counts": np.random.default_rng(0).poisson(0.8, (3, 20)).astype(np.float32)}

    from_ort = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feed)
    from_reference = ReferenceEvaluator(model).run(None, feed)

    core = ov.Core()
    from_ov = core.compile_model(core.read_model(model.SerializeToString()), "CPU")(feed)

    print("onnxruntime marks", from_ort[1].argmax(axis=1))
    print("reference marks  ", from_reference[1].argmax(axis=1))
    print("openvino marks   ", from_ov[1].argmax(axis=1))
    for position in range(2):
        np.testing.assert_allclose(from_ov[position], from_ort[position], atol=0.01)


if __name__ == "__main__":
    main()
