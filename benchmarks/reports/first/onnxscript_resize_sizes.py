# https://github.com/microsoft/onnxscript/issues/2007, red on onnxscript 0.7.2
# to_model_proto drops the omitted inputs of Resize, so sizes lands in the place of roi.
import numpy as np
import onnx
import onnxruntime as ort
from onnxscript import FLOAT, script
from onnxscript import opset20 as op


@script()
def shrink(image: FLOAT[80, 60]) -> FLOAT[32, 32]:
    return op.Resize(image, sizes=[32, 32])


onnx.checker.check_model(shrink.to_model_proto())

image = np.eye(80, 60, dtype=np.float32)
print("called as a function:", shrink(image).shape)

try:
    session = ort.InferenceSession(shrink.to_model_proto().SerializeToString())
    print("run as a model:", session.run(None, {"image": image})[0].shape)
except Exception as error:
    print("run as a model:", error)
