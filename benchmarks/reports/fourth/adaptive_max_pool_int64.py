import torch

pool = torch.nn.AdaptiveMaxPool1d(output_size=2)
compiled_pool = torch.compile(pool)
x = torch.arange(8, dtype=torch.int64).reshape(1, 1, 8)

for name, f in (("eager", pool), ("inductor", compiled_pool)):
    try:
        print(name, f(x))
    except Exception as e:
        print(name, "raised", e)
