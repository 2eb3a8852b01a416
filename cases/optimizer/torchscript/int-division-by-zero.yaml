title: Scripted division by an integer zero gives inf where Python raises
source: https://github.com/pytorch/pytorch/issues/53744
notes: The function must be scripted, not traced.
model:
  torch: |
    def forward(divisor: int):
        return 3 / divisor
inputs:
  divisor: {value: 0}
raises: ZeroDivisionError|division by zero
backends: [torchscript]
bugs:
  - symptom: {kind: no-error}
