title: Removing a DQ/Q pair before a graph output renames the value that feeds it, which another node still reads
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (uint8[2] y, float[2] o) <float s = {1}, uint8 z = {0}> {
      n = Cast <to = 2> (x)
      o = Cast <to = 1> (n)
      a = DequantizeLinear (n, s, z)
      y = QuantizeLinear (a, s, z)
    }
inputs:
  x: [2, 200]
expect:
  y: [2, 200]
  o: [2, 200]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.31.0
    symptom: {kind: error, stage: build, message: 'Node input ''n'' is not a graph input'}
