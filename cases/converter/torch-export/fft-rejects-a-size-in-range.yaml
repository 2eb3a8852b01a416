title: An exported 2-D FFT rejects inputs whose height equals the width of the half spectrum
notes: >-
  A resize_ in _exec_fft, in torch/_meta_registrations.py, compares the two sizes. Export keeps that as a guard, and
  reports nothing. Only builds with MKL take this path.
tags: [dynamic-shape, unreported]
model:
  torch: |
    import torch

    def forward(x):
        return torch.fft.irfft2(torch.fft.rfft2(x), s=x.shape)
dims: {n: [3, 4, 4], m: [4, 4, 5]}
calls:
  - inputs: {x: {shape: [n, m], data: [[1.0, 4.0, 7.0, 3.0], [6.0, 2.0, 5.0, 1.0], [4.0, 7.0, 3.0, 6.0], [2.0, 5.0, 1.0, 4.0]]}}
    expect: {"0": [[1.0, 4.0, 7.0, 3.0], [6.0, 2.0, 5.0, 1.0], [4.0, 7.0, 3.0, 6.0], [2.0, 5.0, 1.0, 4.0]]}
  - inputs: {x: [[1.0, 4.0, 7.0, 3.0, 6.0], [2.0, 5.0, 1.0, 4.0, 7.0], [3.0, 6.0, 2.0, 5.0, 1.0]]}
    expect: {"0": [[1.0, 4.0, 7.0, 3.0, 6.0], [2.0, 5.0, 1.0, 4.0, 7.0], [3.0, 6.0, 2.0, 5.0, 1.0]]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    platforms: [x86_64]
    symptom:
      kind: error
      stage: run
      call: 2
      message: 'Guard failed: x\.size\(\)\[0\] != 1 \+ x\.size\(\)\[1\] // 2'
