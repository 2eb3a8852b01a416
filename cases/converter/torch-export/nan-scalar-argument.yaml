title: An exported program rejects the NaN argument that it was exported with
source: https://github.com/pytorch/pytorch/pull/180399
model:
  torch: |
    def forward(x, limit):
        return x <= limit
inputs:
  x: [0.0, 1.0, 2.0]
  limit: {value: .nan}
expect:
  "0": [false, false, false]
backends: [torch-export]
bugs:
  - last_seen: 2.5.1
    fixed: 2.13.0
    symptom:
      kind: error
      stage: run
      message: to be equal to nan, but got nan
