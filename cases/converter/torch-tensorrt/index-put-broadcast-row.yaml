title: index_put reshapes a row of values where it should broadcast it
source:
  - https://github.com/pytorch/TensorRT/pull/3811
  - https://github.com/pytorch/TensorRT/pull/3853
notes: The first source removes the reshape in passing, and the second takes that into 2.9.
model:
  torch: |
    def forward(x, i, v):
        return x.index_put((i,), v)
inputs:
  x: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
  i: [2, 0]
  v: [1.0, 2.0, 3.0]
expect:
  "0": [[1.0, 2.0, 3.0], [0.0, 0.0, 0.0], [1.0, 2.0, 3.0]]
backends: [torch-tensorrt]
bugs:
  - fixed: 2.9.0
    symptom:
      kind: error
      stage: convert
      message: 'Reshaping \[3\] to \[2,3\]'
