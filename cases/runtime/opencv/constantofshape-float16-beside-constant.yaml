title: A float16 ConstantOfShape stays float16 while float16 constants are widened, so Where refuses the pair
notes: >-
  Met by T5 after onnxruntime's conversion to float16. 48128 is the bits of -1. In layernorm-float16-scale it is the
  constant that stays narrow.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <float16 low = {48128}, float zero = {0}> {
      shape = Shape (x)
      zeros = ConstantOfShape <value = float16[1] {0}> (shape)
      keep = Greater (x, zero)
      mask = Where (keep, zeros, low)
      y = Cast <to = 1> (mask)
    }
inputs:
  x: {shape: [2], data: [-2, 1]}
backends: [opencv]
bugs:
  - introduced: 5.1.0.95
    symptom:
      kind: error
      stage: run
      message: in function 'virtual void cv::dnn::NaryEltwiseLayerImpl::getTypes\(const std::vector<int>\&, int, int,
