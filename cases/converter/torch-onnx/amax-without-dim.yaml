title: amax of a whole tensor aborts the export
source: https://github.com/microsoft/onnxscript/pull/3035
notes: >-
  aten_amax requires the dim that PyTorch lets a caller leave out, and so does aten_amin. This is how a per-tensor
  quantization scale or a spectrogram's peak is taken. The source is a fix that has not been released.
model:
  torch: |
    def forward(x):
        return x / x.abs().amax()
inputs:
  x: [1.0, -4.0]
expect:
  "0": [0.25, -1.0]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: error
      stage: export
      message: 'Required parameter ''dim'' is not provided'
