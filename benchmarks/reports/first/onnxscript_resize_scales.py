# https://github.com/microsoft/onnxscript/issues/1566, red on onnxscript 0.7.2
# to_model_proto records the scales of Resize as its roi, so the model cannot run.
import numpy as np
from onnx.reference import ReferenceEvaluator
from onnxruntime import InferenceSession
from onnxscript import FLOAT, script
from onnxscript import opset20 as op


@script()
def enlarge(picture: FLOAT["height", "width"]) -> FLOAT["height", "width"]:
    bigger = op.Resize(picture, scales=[3.0, 3.0], mode="linear")
    return bigger


picture = np.random.randn(16, 24).astype(np.float32)
direct = enlarge(picture)
model = enlarge.to_model_proto()

feeds = {"picture": picture}
from_reference = ReferenceEvaluator(model).run(None, feeds)
from_runtime = InferenceSession(model.SerializeToString()).run(None, feeds)
