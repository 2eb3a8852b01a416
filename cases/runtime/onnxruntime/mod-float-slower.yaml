title: Mod of float32 is twice as slow where the dividend is below the divisor
source: https://github.com/microsoft/onnxruntime/issues/27152
notes: >-
  The cause is inferred from the wheels: 1.21.0 is built with a newer GCC and has x87 fprem instructions, where 1.20.1 only
  calls the C library's fmodf. So it is not the update of Eigen that brought elu-slower in the same release. It is a
  trade-off that depends on the C library: with glibc 2.36, larger dividends are several times as fast as before. The
  report's input values were not at hand.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,64,56,56] x, float[2,64,56,56] divisor) => (float[2,64,56,56] y) {
      y = Mod <fmod = 1> (x, divisor)
    }
inputs:
  x: {fill: uniform}
  divisor: {fill: uniform, range: [1, 2]}
cost: {than: 1.20.1, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.21.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 2.2}
