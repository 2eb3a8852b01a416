title: A float16 LayerNormalization has its input widened to float32, and then refuses its own float16 scale
notes: >-
  Met by BERT, GPT-2, ViT, Swin and SegFormer after onnxruntime's conversion to float16. 15360 and 16384 are the bits of
  1 and 2.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2] x) => (float[1,2] y) <float16[2] scale = {15360, 16384}, float16[2] bias = {0, 15360}> {
      half = Cast <to = 10> (x)
      normal = LayerNormalization (half, scale, bias)
      y = Cast <to = 1> (normal)
    }
inputs:
  x: {shape: [1, 2], data: [-2, 1]}
tolerance: {atol: 0.01}
backends: [opencv]
bugs:
  - introduced: 5.1.0.95
    symptom:
      kind: error
      stage: run
      message: in function 'void cv::dnn::fastNorm\(const cv::Mat\&, const cv::Mat\&, const cv::Mat\&, cv::Mat\&, float,
