title: Scripted division by an integer zero gives inf where Python raises
source: https://github.com/pytorch/pytorch/issues/53744
notes: >-
  Intended: TorchScript divides numbers as floats do, and in the report a maintainer proposes to keep the inf. The input
  is bad, and nothing crashes. The function must be scripted, not traced.
tags: [not-a-bug]
model:
  torch: |
    def forward(divisor: int):
        return 3 / divisor
inputs:
  divisor: {value: 0}
raises: ZeroDivisionError|division by zero
backends: [torchscript]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: no-error}
