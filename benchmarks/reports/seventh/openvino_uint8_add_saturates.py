#!/usr/bin/env python3
import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

left = np.array([250, 90, 255, 130], dtype=np.uint8)
right = np.array([20, 180, 1, 140], dtype=np.uint8)

total = left.astype(np.int32) + right.astype(np.int32)
wrapped = (total % 256).astype(np.uint8)
clamped = np.minimum(total, 255).astype(np.uint8)

L, R, S = (helper.make_tensor_value_info(name, TensorProto.UINT8, [4]) for name in "LRS")
graph = helper.make_graph([helper.make_node("Add", ["L", "R"], ["S"])], "byte_sum", [L, R], [S])
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)])
model.ir_version = 8
onnx.checker.check_model(model)

blob = model.SerializeToString()
feed = {"L": left, "R": right}

from_ort = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]

core = ov.Core()
compiled = core.compile_model(core.read_model(blob, b""), "CPU")
from_ov = compiled(feed)[compiled.output(0)]

print("wrapped :", wrapped.tolist())
print("clamped :", clamped.tolist())
print("ORT     :", from_ort.tolist())
print("OpenVINO:", from_ov.tolist())

if np.array_equal(from_ort, wrapped) and not np.array_equal(from_ov, wrapped):
    print("BUG REPRODUCED")
    sys.exit(0)

print("not reproduced")
sys.exit(1)
