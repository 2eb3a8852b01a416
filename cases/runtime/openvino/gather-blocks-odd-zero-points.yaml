title: GatherBlockQuantized does not compile if its packed zero points have an odd number of blocks in a row
notes: >-
  No report was found. With two blocks in a row it is right.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>
    g (int64[1] ids) => (float[1,16] y)
      <uint8[2,8] table = {153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153},
       float[2,1] scales = {1, 1}, uint8[2,1] zeros = {1, 7}> {
      y = com.microsoft.GatherBlockQuantized <block_size = 16> (table, ids, scales, zeros)
    }
inputs:
  ids: [1]
expect:
  y: {fill: 2}
backends: [openvino]
bugs:
  - first_seen: 2026.5.1
    symptom:
      kind: error
      stage: build
      message: ConvertGatherToGatherCompressed
