title: A constant mask from GreaterOrEqual is no longer folded, and is computed in every run
source: https://github.com/microsoft/onnxruntime/issues/32130
notes: >-
  It is the price of a guard against folding huge outputs, which skips any node whose size is unknown. GreaterOrEqual
  has no shape inference before opset 16. The report is of the lost folding, and gives no times. The same release
  brought prelu-slower, which is in a kernel.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[256,256] x) => (float[256,256] y)
      <int64 zero = {0}, int64 count = {256}, int64 one = {1}, int64[1] axes = {1}, float unit = {1}, float low = {-10000}> {
      key = Range (zero, count, one)
      query = Unsqueeze (key, axes)
      is_seen = GreaterOrEqual (query, key)
      seen = Cast <to = 1> (is_seen)
      hidden = Sub (unit, seen)
      mask = Mul (hidden, low)
      y = Add (x, mask)
    }
inputs:
  x: {fill: normal}
cost: {than: 1.26.0, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.27.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 3}
