title: In bfloat16, each group of a Conv over a short input gets the first group's bias
notes: >-
  Met by wav2vec 2.0, in the convolution that embeds positions, on audio of a few frames. bfloat16 is OpenVINO's default
  on a processor with AVX512-BF16, and every number here is exact in it. The kernel is `jit_avx512_bf16`. In float32, with
  static sizes, or with two channels in a group, another kernel runs and the answer is right. In conv-bias-beside-expand a
  rewrite keeps one element of the bias, in any precision. No report was found.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[n,8,length] x) => (float[n,8,length] y)
    <int64[3] sizes = {8, 4, 5}, float[8] bias = {10, 20, 30, 40, 50, 60, 70, 80}> {
      ones = ConstantOfShape <value = float[1] {1}> (sizes)
      y = Conv <group = 2, kernel_shape = [5], pads = [2, 2]> (x, ones, bias)
    }
inputs:
  x: {shape: [1, 8, 1], fill: 1}
expect:
  y: {shape: [1, 8, 1], data: [14, 24, 34, 44, 54, 64, 74, 84]}
backends: [{openvino: {precision: bf16}}]
bugs:
  - first_seen: 2023.0.0
    varies: Only a processor with AVX512-BF16 has this kernel, and one with AMX may choose another.
    symptom: {kind: value, got: {y: [14, 24, 34, 44, 14, 24, 34, 44]}}
