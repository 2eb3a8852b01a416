title: GatherBlockQuantized takes another row's packed zero point if a row has an odd number of blocks
source: https://github.com/microsoft/onnxruntime/pull/26506
notes: >-
  Each row of zero points is padded to whole bytes, and the kernel indexed them as one run. The source is a pull request
  that describes the fault and was closed. qlinearconv-per-channel-zero-points is about another operator.
tags: [quantization, transformer]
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
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}}
